<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="City" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Vienna | museum | Albertina</mtriple>
				<mtriple>Vienna | venue | Burgtheater</mtriple>
				<mtriple>Vienna | currency | Euro</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Albertina" number="2" tag="PATIENT-1" type="name">the Albertina</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Burgtheater" number="4" tag="PATIENT-2" type="name">the Burgtheater</reference>
					<reference entity="Vienna" number="5" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Euro" number="6" tag="PATIENT-3" type="name">the euro</reference>
				</references>
				<text>Vienna is home to the Albertina. It also has the Burgtheater. The city uses the euro.</text>
				<template>AGENT-1 is home to PATIENT-1 . AGENT-1 also has PATIENT-2 . AGENT-1 uses PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Euro" number="2" tag="PATIENT-3" type="name">the euro</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Albertina" number="4" tag="PATIENT-1" type="name">the Albertina</reference>
					<reference entity="Burgtheater" number="5" tag="PATIENT-2" type="name">the Burgtheater</reference>
				</references>
				<text>Vienna uses the euro, and its attractions include the Albertina and the Burgtheater.</text>
				<template>AGENT-1 uses PATIENT-3 , and AGENT-1 attractions include PATIENT-1 and PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Burgtheater" number="1" tag="PATIENT-2" type="name">The Burgtheater</reference>
					<reference entity="Vienna" number="2" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="demonstrative">This city</reference>
					<reference entity="Albertina" number="4" tag="PATIENT-1" type="name">the Albertina</reference>
					<reference entity="Vienna" number="5" tag="AGENT-1" type="name">its</reference>
					<reference entity="Vienna" number="6" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Euro" number="7" tag="PATIENT-3" type="name">the euro</reference>
				</references>
				<text>The Burgtheater is a theatre in Vienna. This city has the Albertina among its museums. Its currency is the euro.</text>
				<template>PATIENT-2 is a theatre in AGENT-1 . AGENT-1 has PATIENT-1 among AGENT-1 museums . AGENT-1 currency is PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Vienna</entity>
				<entity>PATIENT-1 | Albertina</entity>
				<entity>PATIENT-2 | Burgtheater</entity>
				<entity>PATIENT-3 | Euro</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Budapest | landmark | Buda_Castle</mtriple>
				<mtriple>Budapest | formationYear | 1873</mtriple>
				<mtriple>Budapest | currency | Forint</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Budapest" number="1" tag="AGENT-1" type="name">Budapest</reference>
					<reference entity="1873" number="2" tag="PATIENT-2" type="name">1873</reference>
					<reference entity="Budapest" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Buda_Castle" number="4" tag="PATIENT-1" type="name">Buda Castle</reference>
					<reference entity="Budapest" number="5" tag="AGENT-1" type="description">the city</reference>
					<reference entity="Forint" number="6" tag="PATIENT-3" type="name">the forint</reference>
				</references>
				<text>Budapest was formed in 1873. It is home to Buda Castle. People in the city pay with the forint.</text>
				<template>AGENT-1 was formed in PATIENT-2 . AGENT-1 is home to PATIENT-1 . People in AGENT-1 pay with PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Buda_Castle" number="1" tag="PATIENT-1" type="name">Buda Castle</reference>
					<reference entity="Budapest" number="2" tag="AGENT-1" type="name">Budapest</reference>
					<reference entity="Budapest" number="3" tag="AGENT-1" type="description">The city</reference>
					<reference entity="1873" number="4" tag="PATIENT-2" type="name">1873</reference>
					<reference entity="Forint" number="5" tag="PATIENT-3" type="name">the forint</reference>
				</references>
				<text>Buda Castle is in Budapest. The city was formed in 1873 and uses the forint.</text>
				<template>PATIENT-1 is in AGENT-1 . AGENT-1 was formed in PATIENT-2 and uses PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Budapest" number="1" tag="AGENT-1" type="name">Budapest</reference>
					<reference entity="1873" number="2" tag="PATIENT-2" type="name">1873</reference>
					<reference entity="Buda_Castle" number="3" tag="PATIENT-1" type="name">Buda Castle</reference>
					<reference entity="Budapest" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Budapest" number="5" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Forint" number="6" tag="PATIENT-3" type="name">the forint</reference>
				</references>
				<text>Budapest, formed in 1873, counts Buda Castle among its landmarks. Its currency is the forint.</text>
				<template>AGENT-1 , formed in PATIENT-2 , counts PATIENT-1 among AGENT-1 landmarks . AGENT-1 currency is PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Budapest</entity>
				<entity>PATIENT-1 | Buda_Castle</entity>
				<entity>PATIENT-2 | 1873</entity>
				<entity>PATIENT-3 | Forint</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Prague | university | Charles_University</mtriple>
				<mtriple>Charles_University | foundingYear | 1348</mtriple>
				<mtriple>Prague | language | Czech</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Prague" number="1" tag="AGENT-1" type="name">Prague</reference>
					<reference entity="Charles_University" number="2" tag="BRIDGE-1" type="name">Charles University</reference>
					<reference entity="Charles_University" number="3" tag="BRIDGE-1" type="description">The university</reference>
					<reference entity="1348" number="4" tag="PATIENT-1" type="name">1348</reference>
					<reference entity="Czech" number="5" tag="PATIENT-2" type="name">Czech</reference>
					<reference entity="Prague" number="6" tag="AGENT-1" type="description">the city</reference>
				</references>
				<text>Prague is the seat of Charles University. The university was founded in 1348. Czech is spoken in the city.</text>
				<template>AGENT-1 is the seat of BRIDGE-1 . BRIDGE-1 was founded in PATIENT-1 . PATIENT-2 is spoken in AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Charles_University" number="1" tag="BRIDGE-1" type="name">Charles University</reference>
					<reference entity="1348" number="2" tag="PATIENT-1" type="name">1348</reference>
					<reference entity="Charles_University" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Prague" number="4" tag="AGENT-1" type="name">Prague</reference>
					<reference entity="Czech" number="5" tag="PATIENT-2" type="name">Czech</reference>
				</references>
				<text>Charles University was founded in 1348. It is in Prague, where people speak Czech.</text>
				<template>BRIDGE-1 was founded in PATIENT-1 . BRIDGE-1 is in AGENT-1 , where people speak PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Czech" number="1" tag="PATIENT-2" type="name">Czech</reference>
					<reference entity="Prague" number="2" tag="AGENT-1" type="name">Prague</reference>
					<reference entity="Prague" number="3" tag="AGENT-1" type="demonstrative">This city</reference>
					<reference entity="Charles_University" number="4" tag="BRIDGE-1" type="name">Charles University</reference>
					<reference entity="1348" number="5" tag="PATIENT-1" type="name">1348</reference>
				</references>
				<text>Czech is the language of Prague. This city is home to Charles University, which dates from 1348.</text>
				<template>PATIENT-2 is the language of AGENT-1 . AGENT-1 is home to BRIDGE-1 , which dates from PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Prague</entity>
				<entity>BRIDGE-1 | Charles_University</entity>
				<entity>PATIENT-1 | 1348</entity>
				<entity>PATIENT-2 | Czech</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
