<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="River" eid="Id1" size="2">
			<modifiedtripleset>
				<mtriple>Danube | source | Black_Forest</mtriple>
				<mtriple>Danube | mouth | Black_Sea</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Black_Forest" number="2" tag="PATIENT-1" type="name">the Black Forest</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Black_Sea" number="4" tag="PATIENT-2" type="name">the Black Sea</reference>
				</references>
				<text>The Danube rises in the Black Forest. It flows into the Black Sea.</text>
				<template>AGENT-1 rises in PATIENT-1 . AGENT-1 flows into PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Danube" number="2" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Black_Forest" number="3" tag="PATIENT-1" type="name">the Black Forest</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Black_Sea" number="5" tag="PATIENT-2" type="name">the Black Sea</reference>
				</references>
				<text>The Danube has its source in the Black Forest and its mouth on the Black Sea.</text>
				<template>AGENT-1 has AGENT-1 source in PATIENT-1 and AGENT-1 mouth on PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Black_Forest" number="1" tag="PATIENT-1" type="name">The Black Forest</reference>
					<reference entity="Danube" number="2" tag="AGENT-1" type="description">the Danube</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Black_Sea" number="4" tag="PATIENT-2" type="name">the Black Sea</reference>
				</references>
				<text>The Black Forest is the source of the Danube. The river ends in the Black Sea.</text>
				<template>PATIENT-1 is the source of AGENT-1 . AGENT-1 ends in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Danube</entity>
				<entity>PATIENT-1 | Black_Forest</entity>
				<entity>PATIENT-2 | Black_Sea</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Danube | city | Vienna</mtriple>
				<mtriple>Danube | city | Budapest</mtriple>
				<mtriple>Vienna | country | Austria</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Vienna" number="2" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Austria" number="3" tag="PATIENT-2" type="name">Austria</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Budapest" number="5" tag="PATIENT-1" type="name">Budapest</reference>
				</references>
				<text>The Danube flows through Vienna in Austria. It then reaches Budapest.</text>
				<template>AGENT-1 flows through BRIDGE-1 in PATIENT-2 . AGENT-1 then reaches PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vienna" number="1" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Austria" number="2" tag="PATIENT-2" type="name">Austria</reference>
					<reference entity="Vienna" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="name">the Danube</reference>
					<reference entity="Danube" number="5" tag="AGENT-1" type="demonstrative">This river</reference>
					<reference entity="Budapest" number="6" tag="PATIENT-1" type="name">Budapest</reference>
				</references>
				<text>Vienna is a city in Austria. It lies on the Danube. This river also passes through Budapest.</text>
				<template>BRIDGE-1 is a city in PATIENT-2 . BRIDGE-1 lies on AGENT-1 . AGENT-1 also passes through PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Vienna" number="2" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Austria" number="3" tag="PATIENT-2" type="name">Austria</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Budapest" number="5" tag="PATIENT-1" type="name">Budapest</reference>
				</references>
				<text>The Danube passes Vienna, Austria, on its way to Budapest.</text>
				<template>AGENT-1 passes BRIDGE-1 , PATIENT-2 , on AGENT-1 way to PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Danube</entity>
				<entity>BRIDGE-1 | Vienna</entity>
				<entity>PATIENT-1 | Budapest</entity>
				<entity>PATIENT-2 | Austria</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Danube | tributary | Inn</mtriple>
				<mtriple>Inn | city | Innsbruck</mtriple>
				<mtriple>Danube | country | Germany</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Germany" number="2" tag="PATIENT-2" type="name">Germany</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Inn" number="4" tag="BRIDGE-1" type="name">the Inn</reference>
					<reference entity="Inn" number="5" tag="BRIDGE-1" type="demonstrative">This tributary</reference>
					<reference entity="Innsbruck" number="6" tag="PATIENT-1" type="name">Innsbruck</reference>
				</references>
				<text>The Danube flows through Germany. It is fed by the Inn. This tributary passes Innsbruck.</text>
				<template>AGENT-1 flows through PATIENT-2 . AGENT-1 is fed by BRIDGE-1 . BRIDGE-1 passes PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Inn" number="1" tag="BRIDGE-1" type="name">The Inn</reference>
					<reference entity="Innsbruck" number="2" tag="PATIENT-1" type="name">Innsbruck</reference>
					<reference entity="Inn" number="3" tag="BRIDGE-1" type="pronoun">it</reference>
					<reference entity="Danube" number="4" tag="AGENT-1" type="name">the Danube</reference>
					<reference entity="Danube" number="5" tag="AGENT-1" type="description">The larger river</reference>
					<reference entity="Germany" number="6" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>The Inn runs through Innsbruck before it joins the Danube. The larger river crosses Germany.</text>
				<template>BRIDGE-1 runs through PATIENT-1 before BRIDGE-1 joins AGENT-1 . AGENT-1 crosses PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Germany" number="2" tag="PATIENT-2" type="name">Germany</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Inn" number="4" tag="BRIDGE-1" type="name">the Inn</reference>
					<reference entity="Innsbruck" number="5" tag="PATIENT-1" type="name">Innsbruck</reference>
				</references>
				<text>The Danube runs through Germany, and its tributaries include the Inn, the river of Innsbruck.</text>
				<template>AGENT-1 runs through PATIENT-2 , and AGENT-1 tributaries include BRIDGE-1 , the river of PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Danube</entity>
				<entity>BRIDGE-1 | Inn</entity>
				<entity>PATIENT-1 | Innsbruck</entity>
				<entity>PATIENT-2 | Germany</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id4" size="3">
			<modifiedtripleset>
				<mtriple>Danube | city | Belgrade</mtriple>
				<mtriple>Belgrade | country | Serbia</mtriple>
				<mtriple>Danube | tributary | Sava</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Belgrade" number="2" tag="BRIDGE-1" type="name">Belgrade</reference>
					<reference entity="Belgrade" number="3" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="Serbia" number="4" tag="PATIENT-1" type="name">Serbia</reference>
					<reference entity="Danube" number="5" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Sava" number="6" tag="PATIENT-2" type="name">the Sava</reference>
				</references>
				<text>The Danube passes Belgrade. The city is in Serbia. The river is joined by the Sava.</text>
				<template>AGENT-1 passes BRIDGE-1 . BRIDGE-1 is in PATIENT-1 . AGENT-1 is joined by PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Sava" number="1" tag="PATIENT-2" type="name">The Sava</reference>
					<reference entity="Danube" number="2" tag="AGENT-1" type="description">the</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="demonstrative">That river</reference>
					<reference entity="Belgrade" number="4" tag="BRIDGE-1" type="name">Belgrade</reference>
					<reference entity="Serbia" number="5" tag="PATIENT-1" type="name">Serbia</reference>
				</references>
				<text>The Sava flows into the Danube. That river runs through Belgrade in Serbia.</text>
				<template>PATIENT-2 flows into AGENT-1 Danube . AGENT-1 runs through BRIDGE-1 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Danube" number="1" tag="AGENT-1" type="name">The Danube</reference>
					<reference entity="Sava" number="2" tag="PATIENT-2" type="name">the Sava</reference>
					<reference entity="Danube" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Belgrade" number="4" tag="BRIDGE-1" type="name">Belgrade</reference>
					<reference entity="Serbia" number="5" tag="PATIENT-1" type="name">Serbia</reference>
				</references>
				<text>The Danube is fed by the Sava. It flows through Belgrade, Serbia.</text>
				<template>AGENT-1 is fed by PATIENT-2 . AGENT-1 flows through BRIDGE-1 , PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Danube</entity>
				<entity>BRIDGE-1 | Belgrade</entity>
				<entity>PATIENT-1 | Serbia</entity>
				<entity>PATIENT-2 | Sava</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id5" size="3">
			<modifiedtripleset>
				<mtriple>Rhine | sourceCountry | Switzerland</mtriple>
				<mtriple>Rhine | mouth | North_Sea</mtriple>
				<mtriple>Rhine | country | Netherlands</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Rhine" number="1" tag="AGENT-1" type="name">The Rhine</reference>
					<reference entity="Switzerland" number="2" tag="PATIENT-1" type="name">Switzerland</reference>
					<reference entity="Rhine" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Netherlands" number="4" tag="PATIENT-3" type="description">the Netherlands</reference>
					<reference entity="Rhine" number="5" tag="AGENT-1" type="description">The river</reference>
					<reference entity="North_Sea" number="6" tag="PATIENT-2" type="name">the North Sea</reference>
				</references>
				<text>The Rhine rises in Switzerland. It crosses the Netherlands. The river ends in the North Sea.</text>
				<template>AGENT-1 rises in PATIENT-1 . AGENT-1 crosses PATIENT-3 . AGENT-1 ends in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Rhine" number="1" tag="AGENT-1" type="name">The Rhine</reference>
					<reference entity="Rhine" number="2" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Switzerland" number="3" tag="PATIENT-1" type="name">Switzerland</reference>
					<reference entity="Netherlands" number="4" tag="PATIENT-3" type="name">the Netherlands</reference>
					<reference entity="North_Sea" number="5" tag="PATIENT-2" type="name">the North Sea</reference>
				</references>
				<text>The Rhine has its source in Switzerland and flows through the Netherlands to the North Sea.</text>
				<template>AGENT-1 has AGENT-1 source in PATIENT-1 and flows through PATIENT-3 to PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="North_Sea" number="1" tag="PATIENT-2" type="name">The North Sea</reference>
					<reference entity="Rhine" number="2" tag="AGENT-1" type="name">the Rhine</reference>
					<reference entity="Rhine" number="3" tag="AGENT-1" type="demonstrative">This river</reference>
					<reference entity="Switzerland" number="4" tag="PATIENT-1" type="name">Switzerland</reference>
					<reference entity="Rhine" number="5" tag="AGENT-1" type="pronoun">it</reference>
					<reference entity="Netherlands" number="6" tag="PATIENT-3" type="name">the Netherlands</reference>
				</references>
				<text>The North Sea receives the waters of the Rhine. This river begins in Switzerland, and it passes through the Netherlands.</text>
				<template>PATIENT-2 receives the waters of AGENT-1 . AGENT-1 begins in PATIENT-1 , and AGENT-1 passes through PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Rhine</entity>
				<entity>PATIENT-1 | Switzerland</entity>
				<entity>PATIENT-2 | North_Sea</entity>
				<entity>PATIENT-3 | Netherlands</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id6" size="3">
			<modifiedtripleset>
				<mtriple>Rhine | city | Bonn</mtriple>
				<mtriple>Rhine | city | Cologne</mtriple>
				<mtriple>Cologne | country | Germany</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Rhine" number="1" tag="AGENT-1" type="name">The Rhine</reference>
					<reference entity="Bonn" number="2" tag="PATIENT-1" type="name">Bonn</reference>
					<reference entity="Rhine" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Cologne" number="4" tag="BRIDGE-1" type="name">Cologne</reference>
					<reference entity="Germany" number="5" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>The Rhine flows past Bonn. It then reaches Cologne in Germany.</text>
				<template>AGENT-1 flows past PATIENT-1 . AGENT-1 then reaches BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Cologne" number="1" tag="BRIDGE-1" type="name">Cologne</reference>
					<reference entity="Germany" number="2" tag="PATIENT-2" type="name">Germany</reference>
					<reference entity="Cologne" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Rhine" number="4" tag="AGENT-1" type="name">the Rhine</reference>
					<reference entity="Bonn" number="5" tag="PATIENT-1" type="name">Bonn</reference>
					<reference entity="Rhine" number="6" tag="AGENT-1" type="description">the river</reference>
				</references>
				<text>Cologne is a city in Germany. It stands on the Rhine. Bonn also lies on the river.</text>
				<template>BRIDGE-1 is a city in PATIENT-2 . BRIDGE-1 stands on AGENT-1 . PATIENT-1 also lies on AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Rhine" number="1" tag="AGENT-1" type="name">The Rhine</reference>
					<reference entity="Bonn" number="2" tag="PATIENT-1" type="name">Bonn</reference>
					<reference entity="Rhine" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Cologne" number="4" tag="BRIDGE-1" type="name">Cologne</reference>
					<reference entity="Germany" number="5" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>The Rhine has Bonn on its banks, as well as Cologne, Germany.</text>
				<template>AGENT-1 has PATIENT-1 on AGENT-1 banks , as well as BRIDGE-1 , PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Rhine</entity>
				<entity>PATIENT-1 | Bonn</entity>
				<entity>BRIDGE-1 | Cologne</entity>
				<entity>PATIENT-2 | Germany</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id7" size="3">
			<modifiedtripleset>
				<mtriple>Seine | city | Paris</mtriple>
				<mtriple>Seine | mouth | English_Channel</mtriple>
				<mtriple>Seine | country | France</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Seine" number="1" tag="AGENT-1" type="name">The Seine</reference>
					<reference entity="France" number="2" tag="PATIENT-3" type="name">France</reference>
					<reference entity="Seine" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Paris" number="4" tag="PATIENT-1" type="name">Paris</reference>
					<reference entity="English_Channel" number="5" tag="PATIENT-2" type="name">the English Channel</reference>
				</references>
				<text>The Seine is a river in France. It flows through Paris and empties into the English Channel.</text>
				<template>AGENT-1 is a river in PATIENT-3 . AGENT-1 flows through PATIENT-1 and empties into PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Seine" number="1" tag="AGENT-1" type="name">The Seine</reference>
					<reference entity="Paris" number="2" tag="PATIENT-1" type="name">Paris</reference>
					<reference entity="Seine" number="3" tag="AGENT-1" type="name">its</reference>
					<reference entity="English_Channel" number="4" tag="PATIENT-2" type="name">the English Channel</reference>
					<reference entity="Seine" number="5" tag="AGENT-1" type="description">The river</reference>
					<reference entity="France" number="6" tag="PATIENT-3" type="name">France</reference>
				</references>
				<text>The Seine passes Paris on its way to the English Channel. The river is in France.</text>
				<template>AGENT-1 passes PATIENT-1 on AGENT-1 way to PATIENT-2 . AGENT-1 is in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Paris" number="1" tag="PATIENT-1" type="name">Paris</reference>
					<reference entity="Seine" number="2" tag="AGENT-1" type="name">the Seine</reference>
					<reference entity="Seine" number="3" tag="AGENT-1" type="demonstrative">This river</reference>
					<reference entity="France" number="4" tag="PATIENT-3" type="name">France</reference>
					<reference entity="Seine" number="5" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="English_Channel" number="6" tag="PATIENT-2" type="name">the English Channel</reference>
				</references>
				<text>Paris lies on the Seine. This river runs through France. Its mouth is on the English Channel.</text>
				<template>PATIENT-1 lies on AGENT-1 . AGENT-1 runs through PATIENT-3 . AGENT-1 mouth is on PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Seine</entity>
				<entity>PATIENT-1 | Paris</entity>
				<entity>PATIENT-2 | English_Channel</entity>
				<entity>PATIENT-3 | France</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id8" size="3">
			<modifiedtripleset>
				<mtriple>Thames | city | London</mtriple>
				<mtriple>Thames | city | Oxford</mtriple>
				<mtriple>Thames | mouth | North_Sea</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Thames" number="1" tag="AGENT-1" type="name">The Thames</reference>
					<reference entity="Oxford" number="2" tag="PATIENT-2" type="name">Oxford</reference>
					<reference entity="London" number="3" tag="PATIENT-1" type="name">London</reference>
					<reference entity="Thames" number="4" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="North_Sea" number="5" tag="PATIENT-3" type="name">the North Sea</reference>
				</references>
				<text>The Thames flows through Oxford and London. It ends in the North Sea.</text>
				<template>AGENT-1 flows through PATIENT-2 and PATIENT-1 . AGENT-1 ends in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Thames" number="1" tag="AGENT-1" type="name">The Thames</reference>
					<reference entity="North_Sea" number="2" tag="PATIENT-3" type="name">the North Sea</reference>
					<reference entity="London" number="3" tag="PATIENT-1" type="name">London</reference>
					<reference entity="Thames" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Oxford" number="5" tag="PATIENT-2" type="name">Oxford</reference>
					<reference entity="Thames" number="6" tag="AGENT-1" type="description">the river</reference>
				</references>
				<text>The Thames empties into the North Sea. London stands on its banks. Oxford also lies on the river.</text>
				<template>AGENT-1 empties into PATIENT-3 . PATIENT-1 stands on AGENT-1 banks . PATIENT-2 also lies on AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Oxford" number="1" tag="PATIENT-2" type="name">Oxford</reference>
					<reference entity="London" number="2" tag="PATIENT-1" type="name">London</reference>
					<reference entity="Thames" number="3" tag="AGENT-1" type="name">the Thames</reference>
					<reference entity="Thames" number="4" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Thames" number="5" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="North_Sea" number="6" tag="PATIENT-3" type="name">the North Sea</reference>
				</references>
				<text>Oxford and London are both on the Thames. The river has its mouth on the North Sea.</text>
				<template>PATIENT-2 and PATIENT-1 are both on AGENT-1 . AGENT-1 has AGENT-1 mouth on PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Thames</entity>
				<entity>PATIENT-1 | London</entity>
				<entity>PATIENT-2 | Oxford</entity>
				<entity>PATIENT-3 | North_Sea</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id9" size="4">
			<modifiedtripleset>
				<mtriple>Vistula | city | Warsaw</mtriple>
				<mtriple>Vistula | city | Kraków</mtriple>
				<mtriple>Vistula | mouth | Baltic_Sea</mtriple>
				<mtriple>Vistula | country | Poland</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Vistula" number="1" tag="AGENT-1" type="name">The Vistula</reference>
					<reference entity="Poland" number="2" tag="PATIENT-4" type="name">Poland</reference>
					<reference entity="Vistula" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Kraków" number="4" tag="PATIENT-2" type="name">Kraków</reference>
					<reference entity="Warsaw" number="5" tag="PATIENT-1" type="name">Warsaw</reference>
					<reference entity="Vistula" number="6" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Baltic_Sea" number="7" tag="PATIENT-3" type="name">the Baltic Sea</reference>
				</references>
				<text>The Vistula is a river in Poland. It passes Kraków and Warsaw. The river flows into the Baltic Sea.</text>
				<template>AGENT-1 is a river in PATIENT-4 . AGENT-1 passes PATIENT-2 and PATIENT-1 . AGENT-1 flows into PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vistula" number="1" tag="AGENT-1" type="name">The Vistula</reference>
					<reference entity="Poland" number="2" tag="PATIENT-4" type="name">Poland</reference>
					<reference entity="Vistula" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Baltic_Sea" number="4" tag="PATIENT-3" type="name">the Baltic Sea</reference>
					<reference entity="Warsaw" number="5" tag="PATIENT-1" type="name">Warsaw</reference>
					<reference entity="Kraków" number="6" tag="PATIENT-2" type="name">Kraków</reference>
					<reference entity="Vistula" number="7" tag="AGENT-1" type="demonstrative">this river</reference>
				</references>
				<text>The Vistula crosses Poland on its way to the Baltic Sea. Warsaw and Kraków lie on this river.</text>
				<template>AGENT-1 crosses PATIENT-4 on AGENT-1 way to PATIENT-3 . PATIENT-1 and PATIENT-2 lie on AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Kraków" number="1" tag="PATIENT-2" type="name">Kraków</reference>
					<reference entity="Vistula" number="2" tag="AGENT-1" type="name">the Vistula</reference>
					<reference entity="Warsaw" number="3" tag="PATIENT-1" type="name">Warsaw</reference>
					<reference entity="Vistula" number="4" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Poland" number="5" tag="PATIENT-4" type="name">Poland</reference>
					<reference entity="Vistula" number="6" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Baltic_Sea" number="7" tag="PATIENT-3" type="name">the Baltic Sea</reference>
				</references>
				<text>Kraków stands on the Vistula, and so does Warsaw. The river runs through Poland. It ends in the Baltic Sea.</text>
				<template>PATIENT-2 stands on AGENT-1 , and so does PATIENT-1 . AGENT-1 runs through PATIENT-4 . AGENT-1 ends in PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Vistula</entity>
				<entity>PATIENT-1 | Warsaw</entity>
				<entity>PATIENT-2 | Kraków</entity>
				<entity>PATIENT-3 | Baltic_Sea</entity>
				<entity>PATIENT-4 | Poland</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id10" size="3">
			<modifiedtripleset>
				<mtriple>Elbe | city | Hamburg</mtriple>
				<mtriple>Elbe | tributary | Vltava</mtriple>
				<mtriple>Vltava | city | Prague</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Elbe" number="1" tag="AGENT-1" type="name">The Elbe</reference>
					<reference entity="Hamburg" number="2" tag="PATIENT-1" type="name">Hamburg</reference>
					<reference entity="Elbe" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Vltava" number="4" tag="BRIDGE-1" type="name">the Vltava</reference>
					<reference entity="Prague" number="5" tag="PATIENT-2" type="name">Prague</reference>
				</references>
				<text>The Elbe flows through Hamburg. It is fed by the Vltava, which passes Prague.</text>
				<template>AGENT-1 flows through PATIENT-1 . AGENT-1 is fed by BRIDGE-1 , which passes PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vltava" number="1" tag="BRIDGE-1" type="name">The Vltava</reference>
					<reference entity="Prague" number="2" tag="PATIENT-2" type="name">Prague</reference>
					<reference entity="Vltava" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Elbe" number="4" tag="AGENT-1" type="name">the Elbe</reference>
					<reference entity="Elbe" number="5" tag="AGENT-1" type="demonstrative">That river</reference>
					<reference entity="Hamburg" number="6" tag="PATIENT-1" type="name">Hamburg</reference>
				</references>
				<text>The Vltava runs through Prague. It then joins the Elbe. That river goes on to Hamburg.</text>
				<template>BRIDGE-1 runs through PATIENT-2 . BRIDGE-1 then joins AGENT-1 . AGENT-1 goes on to PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Elbe" number="1" tag="AGENT-1" type="name">The Elbe</reference>
					<reference entity="Hamburg" number="2" tag="PATIENT-1" type="name">Hamburg</reference>
					<reference entity="Elbe" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Vltava" number="4" tag="BRIDGE-1" type="name">the Vltava</reference>
					<reference entity="Prague" number="5" tag="PATIENT-2" type="name">Prague</reference>
					<reference entity="Vltava" number="6" tag="BRIDGE-1" type="description">the smaller river</reference>
				</references>
				<text>The Elbe passes Hamburg, and its tributaries include the Vltava. Prague lies on the smaller river.</text>
				<template>AGENT-1 passes PATIENT-1 , and AGENT-1 tributaries include BRIDGE-1 . PATIENT-2 lies on BRIDGE-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Elbe</entity>
				<entity>PATIENT-1 | Hamburg</entity>
				<entity>BRIDGE-1 | Vltava</entity>
				<entity>PATIENT-2 | Prague</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id11" size="3">
			<modifiedtripleset>
				<mtriple>Arno | city | Florence</mtriple>
				<mtriple>Arno | city | Pisa</mtriple>
				<mtriple>Arno | country | Italy</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Arno" number="1" tag="AGENT-1" type="name">The Arno</reference>
					<reference entity="Italy" number="2" tag="PATIENT-3" type="name">Italy</reference>
					<reference entity="Arno" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Florence" number="4" tag="PATIENT-1" type="name">Florence</reference>
					<reference entity="Pisa" number="5" tag="PATIENT-2" type="name">Pisa</reference>
				</references>
				<text>The Arno is a river in Italy. It flows through Florence and Pisa.</text>
				<template>AGENT-1 is a river in PATIENT-3 . AGENT-1 flows through PATIENT-1 and PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Florence" number="1" tag="PATIENT-1" type="name">Florence</reference>
					<reference entity="Pisa" number="2" tag="PATIENT-2" type="name">Pisa</reference>
					<reference entity="Arno" number="3" tag="AGENT-1" type="name">the Arno</reference>
					<reference entity="Arno" number="4" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Italy" number="5" tag="PATIENT-3" type="name">Italy</reference>
				</references>
				<text>Florence and Pisa stand on the Arno. The river is in Italy.</text>
				<template>PATIENT-1 and PATIENT-2 stand on AGENT-1 . AGENT-1 is in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Arno" number="1" tag="AGENT-1" type="name">The Arno</reference>
					<reference entity="Italy" number="2" tag="PATIENT-3" type="name">Italy</reference>
					<reference entity="Arno" number="3" tag="AGENT-1" type="pronoun">it</reference>
					<reference entity="Florence" number="4" tag="PATIENT-1" type="name">Florence</reference>
					<reference entity="Pisa" number="5" tag="PATIENT-2" type="name">Pisa</reference>
					<reference entity="Arno" number="6" tag="AGENT-1" type="pronoun">its</reference>
				</references>
				<text>The Arno runs through Italy, where it passes Florence. Pisa is also on its course.</text>
				<template>AGENT-1 runs through PATIENT-3 , where AGENT-1 passes PATIENT-1 . PATIENT-2 is also on AGENT-1 course .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Arno</entity>
				<entity>PATIENT-1 | Florence</entity>
				<entity>PATIENT-2 | Pisa</entity>
				<entity>PATIENT-3 | Italy</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id12" size="3">
			<modifiedtripleset>
				<mtriple>Nile | country | Egypt</mtriple>
				<mtriple>Egypt | capital | Cairo</mtriple>
				<mtriple>Nile | mouth | Mediterranean_Sea</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Nile" number="1" tag="AGENT-1" type="name">The Nile</reference>
					<reference entity="Egypt" number="2" tag="BRIDGE-1" type="name">Egypt</reference>
					<reference entity="Egypt" number="3" tag="BRIDGE-1" type="description">the country</reference>
					<reference entity="Cairo" number="4" tag="PATIENT-1" type="name">Cairo</reference>
					<reference entity="Nile" number="5" tag="AGENT-1" type="name">The Nile</reference>
					<reference entity="Mediterranean_Sea" number="6" tag="PATIENT-2" type="name">the Mediterranean Sea</reference>
				</references>
				<text>The Nile flows through Egypt. The capital of the country is Cairo. The Nile ends in the Mediterranean Sea.</text>
				<template>AGENT-1 flows through BRIDGE-1 . The capital of BRIDGE-1 is PATIENT-1 . AGENT-1 ends in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Nile" number="1" tag="AGENT-1" type="name">The Nile</reference>
					<reference entity="Mediterranean_Sea" number="2" tag="PATIENT-2" type="name">the Mediterranean Sea</reference>
					<reference entity="Nile" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Egypt" number="4" tag="BRIDGE-1" type="name">Egypt</reference>
					<reference entity="Cairo" number="5" tag="PATIENT-1" type="name">Cairo</reference>
				</references>
				<text>The Nile empties into the Mediterranean Sea. It crosses Egypt, whose capital is Cairo.</text>
				<template>AGENT-1 empties into PATIENT-2 . AGENT-1 crosses BRIDGE-1 , whose capital is PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Cairo" number="1" tag="PATIENT-1" type="name">Cairo</reference>
					<reference entity="Egypt" number="2" tag="BRIDGE-1" type="name">Egypt</reference>
					<reference entity="Nile" number="3" tag="AGENT-1" type="name">The Nile</reference>
					<reference entity="Egypt" number="4" tag="BRIDGE-1" type="demonstrative">this country</reference>
					<reference entity="Nile" number="5" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Mediterranean_Sea" number="6" tag="PATIENT-2" type="name">the Mediterranean Sea</reference>
				</references>
				<text>Cairo is the capital of Egypt. The Nile runs through this country on its way to the Mediterranean Sea.</text>
				<template>PATIENT-1 is the capital of BRIDGE-1 . AGENT-1 runs through BRIDGE-1 on AGENT-1 way to PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Nile</entity>
				<entity>BRIDGE-1 | Egypt</entity>
				<entity>PATIENT-1 | Cairo</entity>
				<entity>PATIENT-2 | Mediterranean_Sea</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id13" size="3">
			<modifiedtripleset>
				<mtriple>Alps | sourceOf | Rhône</mtriple>
				<mtriple>Rhône | city | Lyon</mtriple>
				<mtriple>Rhône | mouth | Mediterranean_Sea</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Alps" number="1" tag="AGENT-1" type="name">The Alps</reference>
					<reference entity="Alps" number="2" tag="AGENT-1" type="name">their</reference>
					<reference entity="Rhône" number="3" tag="BRIDGE-1" type="name">the Rhône</reference>
					<reference entity="Rhône" number="4" tag="BRIDGE-1" type="description">The river</reference>
					<reference entity="Lyon" number="5" tag="PATIENT-1" type="name">Lyon</reference>
					<reference entity="Mediterranean_Sea" number="6" tag="PATIENT-2" type="name">the Mediterranean Sea</reference>
				</references>
				<text>The Alps send their meltwater into the Rhône. The river passes Lyon and ends in the Mediterranean Sea.</text>
				<template>AGENT-1 send AGENT-1 meltwater into BRIDGE-1 . BRIDGE-1 passes PATIENT-1 and ends in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Rhône" number="1" tag="BRIDGE-1" type="name">The Rhône</reference>
					<reference entity="Alps" number="2" tag="AGENT-1" type="name">the Alps</reference>
					<reference entity="Rhône" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Lyon" number="4" tag="PATIENT-1" type="name">Lyon</reference>
					<reference entity="Mediterranean_Sea" number="5" tag="PATIENT-2" type="name">the Mediterranean Sea</reference>
				</references>
				<text>The Rhône rises in the Alps. It flows through Lyon to the Mediterranean Sea.</text>
				<template>BRIDGE-1 rises in AGENT-1 . BRIDGE-1 flows through PATIENT-1 to PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Alps" number="1" tag="AGENT-1" type="name">The Alps</reference>
					<reference entity="Rhône" number="2" tag="BRIDGE-1" type="name">the Rhône</reference>
					<reference entity="Alps" number="3" tag="AGENT-1" type="name">their</reference>
					<reference entity="Rhône" number="4" tag="BRIDGE-1" type="demonstrative">This river</reference>
					<reference entity="Mediterranean_Sea" number="5" tag="PATIENT-2" type="name">the Mediterranean Sea</reference>
					<reference entity="Lyon" number="6" tag="PATIENT-1" type="name">Lyon</reference>
				</references>
				<text>The Alps have the source of the Rhône on their slopes. This river reaches the Mediterranean Sea by way of Lyon.</text>
				<template>AGENT-1 have the source of BRIDGE-1 on AGENT-1 slopes . BRIDGE-1 reaches PATIENT-2 by way of PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Alps</entity>
				<entity>BRIDGE-1 | Rhône</entity>
				<entity>PATIENT-1 | Lyon</entity>
				<entity>PATIENT-2 | Mediterranean_Sea</entity>
			</entitymap>
		</entry>
		<entry category="River" eid="Id14" size="3">
			<modifiedtripleset>
				<mtriple>Wien_River | city | Vienna</mtriple>
				<mtriple>Wien_River | source | Vienna_Woods</mtriple>
				<mtriple>Wien_River | mouth | Danube_Canal</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Wien_River" number="1" tag="AGENT-1" type="name">The Wien River</reference>
					<reference entity="Vienna_Woods" number="2" tag="PATIENT-2" type="name">the Vienna Woods</reference>
					<reference entity="Wien_River" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Danube_Canal" number="5" tag="PATIENT-3" type="name">the Danube Canal</reference>
				</references>
				<text>The Wien River rises in the Vienna Woods. It flows through Vienna and ends in the Danube Canal.</text>
				<template>AGENT-1 rises in PATIENT-2 . AGENT-1 flows through PATIENT-1 and ends in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Wien_River" number="1" tag="AGENT-1" type="name">The Wien River</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Wien_River" number="3" tag="AGENT-1" type="pronoun">it</reference>
					<reference entity="Danube_Canal" number="4" tag="PATIENT-3" type="name">the Danube Canal</reference>
					<reference entity="Wien_River" number="5" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Vienna_Woods" number="6" tag="PATIENT-2" type="name">the Vienna Woods</reference>
				</references>
				<text>The Wien River crosses Vienna before it joins the Danube Canal. Its source is in the Vienna Woods.</text>
				<template>AGENT-1 crosses PATIENT-1 before AGENT-1 joins PATIENT-3 . AGENT-1 source is in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Wien_River" number="2" tag="AGENT-1" type="name">the Wien River</reference>
					<reference entity="Wien_River" number="3" tag="AGENT-1" type="description">The river</reference>
					<reference entity="Vienna_Woods" number="4" tag="PATIENT-2" type="name">the Vienna Woods</reference>
					<reference entity="Danube_Canal" number="5" tag="PATIENT-3" type="name">the Danube Canal</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-1" type="description">the city</reference>
				</references>
				<text>Vienna lies on the Wien River. The river comes from the Vienna Woods and meets the Danube Canal in the city.</text>
				<template>PATIENT-1 lies on AGENT-1 . AGENT-1 comes from PATIENT-2 and meets PATIENT-3 in PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Wien_River</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | Vienna_Woods</entity>
				<entity>PATIENT-3 | Danube_Canal</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
