<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="River" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Danube | country | Austria</mtriple>
				<mtriple>Austria | capital | Vienna</mtriple>
				<mtriple>Danube | city | Linz</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Austria" number="2" tag="BRIDGE-1" type="name">Austria</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Linz" number="5" tag="PATIENT-2" type="name">Linz</reference>
				</references>
				<text>The Danube crosses Austria, whose capital is Vienna. The river passes Linz.</text>
				<template>AGENT-1 crosses BRIDGE-1 , whose capital is PATIENT-1 . AGENT-1 passes PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Linz" number="2" tag="PATIENT-2" type="name">Linz</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Austria" number="4" tag="BRIDGE-1" type="name">Austria</reference>
					<reference entity="Austria" number="5" tag="BRIDGE-1" type="demonstrative">that country</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-1" type="name">Vienna</reference>
				</references>
				<text>The Danube flows through Linz. It runs across Austria. The capital of that country is Vienna.</text>
				<template>AGENT-1 flows through PATIENT-2 . AGENT-1 runs across BRIDGE-1 . The capital of BRIDGE-1 is PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Austria" number="2" tag="BRIDGE-1" type="name">Austria</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="description">The Danube</reference>
					<reference entity="Austria" number="4" tag="BRIDGE-1" type="description">the country</reference>
					<reference entity="Linz" number="5" tag="PATIENT-2" type="name">Linz</reference>
					<reference entity="Danube" number="6" tag="AGENT-1" type="pronoun">its</reference>
				</references>
				<text>Vienna is the capital of Austria. The Danube crosses the country, with Linz on its banks.</text>
				<template>PATIENT-1 is the capital of BRIDGE-1 . AGENT-1 crosses BRIDGE-1 , with PATIENT-2 on AGENT-1 banks .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Danube</entity>
				<entity>BRIDGE-1 | Austria</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | Linz</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Thames | source | Cotswolds</mtriple>
				<mtriple>Thames | country | England</mtriple>
				<mtriple>Thames | tributary | Cherwell</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Thames" number="1" tag="AGENT-1" type="name">The Thames</reference>
					<reference entity="England" number="2" tag="PATIENT-2" type="name">England</reference>
					<reference entity="Thames" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Cotswolds" number="4" tag="PATIENT-1" type="name">the Cotswolds</reference>
					<reference entity="Cherwell" number="5" tag="PATIENT-3" type="name">The Cherwell</reference>
					<reference entity="Thames" number="6" tag="AGENT-1" type="description">the river</reference>
				</references>
				<text>The Thames is a river in England. It rises in the Cotswolds. The Cherwell flows into the river.</text>
				<template>AGENT-1 is a river in PATIENT-2 . AGENT-1 rises in PATIENT-1 . PATIENT-3 flows into AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Thames" number="1" tag="AGENT-1" type="name">The Thames</reference>
					<reference entity="Thames" number="2" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Cotswolds" number="3" tag="PATIENT-1" type="name">the Cotswolds</reference>
					<reference entity="England" number="4" tag="PATIENT-2" type="name">England</reference>
					<reference entity="Thames" number="5" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Cherwell" number="6" tag="PATIENT-3" type="name">the Cherwell</reference>
				</references>
				<text>The Thames has its source in the Cotswolds in England. It is fed by the Cherwell.</text>
				<template>AGENT-1 has AGENT-1 source in PATIENT-1 in PATIENT-2 . AGENT-1 is fed by PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Cherwell" number="1" tag="PATIENT-3" type="name">The Cherwell</reference>
					<reference entity="Thames" number="2" tag="AGENT-1" type="name">the Thames</reference>
					<reference entity="Thames" number="3" tag="AGENT-1" type="demonstrative">This river</reference>
					<reference entity="Cotswolds" number="4" tag="PATIENT-1" type="name">the Cotswolds</reference>
					<reference entity="England" number="5" tag="PATIENT-2" type="name">England</reference>
				</references>
				<text>The Cherwell is a tributary of the Thames. This river begins in the Cotswolds and flows through England.</text>
				<template>PATIENT-3 is a tributary of AGENT-1 . AGENT-1 begins in PATIENT-1 and flows through PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Thames</entity>
				<entity>PATIENT-1 | Cotswolds</entity>
				<entity>PATIENT-2 | England</entity>
				<entity>PATIENT-3 | Cherwell</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Elbe | city | Dresden</mtriple>
				<mtriple>Elbe | sourceCountry | Czech_Republic</mtriple>
				<mtriple>Elbe | mouth | North_Sea</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Elbe" number="1" tag="AGENT-1" type="name">The Elbe</reference>
					<reference entity="Czech_Republic" number="2" tag="PATIENT-2" type="name">the Czech Republic</reference>
					<reference entity="Elbe" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Dresden" number="4" tag="PATIENT-1" type="name">Dresden</reference>
					<reference entity="Elbe" number="5" tag="AGENT-1" type="pronoun">it</reference>
					<reference entity="North_Sea" number="6" tag="PATIENT-3" type="name">the North Sea</reference>
				</references>
				<text>The Elbe rises in the Czech Republic. It passes Dresden, and it ends in the North Sea.</text>
				<template>AGENT-1 rises in PATIENT-2 . AGENT-1 passes PATIENT-1 , and AGENT-1 ends in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Dresden" number="1" tag="PATIENT-1" type="name">Dresden</reference>
					<reference entity="Elbe" number="2" tag="AGENT-1" type="name">the Elbe</reference>
					<reference entity="Elbe" number="3" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Czech_Republic" number="4" tag="PATIENT-2" type="name">the Czech Republic</reference>
					<reference entity="North_Sea" number="5" tag="PATIENT-3" type="name">the North Sea</reference>
				</references>
				<text>Dresden stands on the Elbe. The river flows from the Czech Republic to the North Sea.</text>
				<template>PATIENT-1 stands on AGENT-1 . AGENT-1 flows from PATIENT-2 to PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Elbe" number="1" tag="AGENT-1" type="name">The Elbe</reference>
					<reference entity="Czech_Republic" number="2" tag="PATIENT-2" type="name">the Czech Republic</reference>
					<reference entity="Dresden" number="3" tag="PATIENT-1" type="name">Dresden</reference>
					<reference entity="Elbe" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="North_Sea" number="5" tag="PATIENT-3" type="name">the North Sea</reference>
				</references>
				<text>The Elbe begins in the Czech Republic and runs through Dresden on its way to the North Sea.</text>
				<template>AGENT-1 begins in PATIENT-2 and runs through PATIENT-1 on AGENT-1 way to PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Elbe</entity>
				<entity>PATIENT-1 | Dresden</entity>
				<entity>PATIENT-2 | Czech_Republic</entity>
				<entity>PATIENT-3 | North_Sea</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
