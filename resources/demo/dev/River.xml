<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="River" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Danube | city | Bratislava</mtriple>
				<mtriple>Bratislava | country | Slovakia</mtriple>
				<mtriple>Danube | tributary | Drava</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Bratislava" number="2" tag="BRIDGE-1" type="name">Bratislava</reference>
					<reference entity="Slovakia" number="3" tag="PATIENT-1" type="name">Slovakia</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Drava" number="5" tag="PATIENT-2" type="name">the Drava</reference>
					<reference entity="Danube" number="6" tag="AGENT-1" type="pronoun">its</reference>
				</references>
				<text>The Danube flows through Bratislava in Slovakia. It is fed by the Drava, one of its tributaries.</text>
				<template>AGENT-1 flows through BRIDGE-1 in PATIENT-1 . AGENT-1 is fed by PATIENT-2 , one of AGENT-1 tributaries .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Bratislava" number="1" tag="BRIDGE-1" type="name">Bratislava</reference>
					<reference entity="Slovakia" number="2" tag="PATIENT-1" type="name">Slovakia</reference>
					<reference entity="Bratislava" number="3" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="description">the Danube</reference>
					<reference entity="Drava" number="5" tag="PATIENT-2" type="name">The Drava</reference>
					<reference entity="Danube" number="6" tag="AGENT-1" type="demonstrative">this river</reference>
				</references>
				<text>Bratislava is in Slovakia. The city stands on the Danube. The Drava is a tributary of this river.</text>
				<template>BRIDGE-1 is in PATIENT-1 . BRIDGE-1 stands on AGENT-1 . PATIENT-2 is a tributary of AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Drava" number="2" tag="PATIENT-2" type="name">the Drava</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Bratislava" number="5" tag="BRIDGE-1" type="name">Bratislava</reference>
					<reference entity="Slovakia" number="6" tag="PATIENT-1" type="name">Slovakia</reference>
				</references>
				<text>The Danube counts the Drava among its tributaries. The river passes Bratislava, Slovakia.</text>
				<template>AGENT-1 counts PATIENT-2 among AGENT-1 tributaries . AGENT-1 passes BRIDGE-1 , PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Danube</entity>
				<entity>BRIDGE-1 | Bratislava</entity>
				<entity>PATIENT-1 | Slovakia</entity>
				<entity>PATIENT-2 | Drava</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Rhine | city | Basel</mtriple>
				<mtriple>Rhine | tributary | Moselle</mtriple>
				<mtriple>Moselle | city | Trier</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Rhine" number="1" tag="AGENT-1" type="name">The Rhine</reference>
					<reference entity="Basel" number="2" tag="PATIENT-1" type="name">Basel</reference>
					<reference entity="Rhine" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Moselle" number="4" tag="BRIDGE-1" type="name">the Moselle</reference>
					<reference entity="Trier" number="5" tag="PATIENT-2" type="name">Trier</reference>
				</references>
				<text>The Rhine passes Basel. It is joined by the Moselle, which flows through Trier.</text>
				<template>AGENT-1 passes PATIENT-1 . AGENT-1 is joined by BRIDGE-1 , which flows through PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Moselle" number="1" tag="BRIDGE-1" type="name">The Moselle</reference>
					<reference entity="Trier" number="2" tag="PATIENT-2" type="name">Trier</reference>
					<reference entity="Moselle" number="3" tag="BRIDGE-1" type="pronoun">it</reference>
					<reference entity="Rhine" number="4" tag="AGENT-1" type="name">the Rhine</reference>
					<reference entity="Basel" number="5" tag="PATIENT-1" type="name">Basel</reference>
					<reference entity="Rhine" number="6" tag="AGENT-1" type="description">the larger river</reference>
				</references>
				<text>The Moselle runs through Trier before it meets the Rhine. Basel lies on the larger river.</text>
				<template>BRIDGE-1 runs through PATIENT-2 before BRIDGE-1 meets AGENT-1 . PATIENT-1 lies on AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Rhine" number="1" tag="AGENT-1" type="name">The Rhine</reference>
					<reference entity="Basel" number="2" tag="PATIENT-1" type="name">Basel</reference>
					<reference entity="Rhine" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Rhine" number="4" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Moselle" number="5" tag="BRIDGE-1" type="name">the Moselle</reference>
					<reference entity="Moselle" number="6" tag="BRIDGE-1" type="demonstrative">That river</reference>
					<reference entity="Trier" number="7" tag="PATIENT-2" type="name">Trier</reference>
				</references>
				<text>The Rhine has Basel on its banks. Its tributaries include the Moselle. That river passes Trier.</text>
				<template>AGENT-1 has PATIENT-1 on AGENT-1 banks . AGENT-1 tributaries include BRIDGE-1 . BRIDGE-1 passes PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Rhine</entity>
				<entity>PATIENT-1 | Basel</entity>
				<entity>BRIDGE-1 | Moselle</entity>
				<entity>PATIENT-2 | Trier</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Seine | city | Rouen</mtriple>
				<mtriple>Seine | tributary | Marne</mtriple>
				<mtriple>Seine | source | Burgundy</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Seine" number="1" tag="AGENT-1" type="name">The Seine</reference>
					<reference entity="Burgundy" number="2" tag="PATIENT-3" type="name">Burgundy</reference>
					<reference entity="Seine" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Marne" number="4" tag="PATIENT-2" type="name">the Marne</reference>
					<reference entity="Seine" number="5" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Rouen" number="6" tag="PATIENT-1" type="name">Rouen</reference>
				</references>
				<text>The Seine rises in Burgundy. It is joined by the Marne. The river later passes Rouen.</text>
				<template>AGENT-1 rises in PATIENT-3 . AGENT-1 is joined by PATIENT-2 . AGENT-1 later passes PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Seine" number="1" tag="AGENT-1" type="name">The Seine</reference>
					<reference entity="Seine" number="2" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Burgundy" number="3" tag="PATIENT-3" type="name">Burgundy</reference>
					<reference entity="Rouen" number="4" tag="PATIENT-1" type="name">Rouen</reference>
					<reference entity="Marne" number="5" tag="PATIENT-2" type="name">The Marne</reference>
					<reference entity="Seine" number="6" tag="AGENT-1" type="pronoun">its</reference>
				</references>
				<text>The Seine has its source in Burgundy and flows through Rouen. The Marne is one of its tributaries.</text>
				<template>AGENT-1 has AGENT-1 source in PATIENT-3 and flows through PATIENT-1 . PATIENT-2 is one of AGENT-1 tributaries .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Marne" number="1" tag="PATIENT-2" type="name">The Marne</reference>
					<reference entity="Seine" number="2" tag="AGENT-1" type="name">the Seine</reference>
					<reference entity="Seine" number="3" tag="AGENT-1" type="demonstrative">This river</reference>
					<reference entity="Burgundy" number="4" tag="PATIENT-3" type="name">Burgundy</reference>
					<reference entity="Rouen" number="5" tag="PATIENT-1" type="name">Rouen</reference>
				</references>
				<text>The Marne flows into the Seine. This river begins in Burgundy and runs past Rouen.</text>
				<template>PATIENT-2 flows into AGENT-1 . AGENT-1 begins in PATIENT-3 and runs past PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Seine</entity>
				<entity>PATIENT-1 | Rouen</entity>
				<entity>PATIENT-2 | Marne</entity>
				<entity>PATIENT-3 | Burgundy</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
