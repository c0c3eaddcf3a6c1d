<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Composer" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Ludwig_van_Beethoven | residence | Vienna</mtriple>
				<mtriple>Ludwig_van_Beethoven | deathYear | 1827</mtriple>
				<mtriple>Ludwig_van_Beethoven | student | Carl_Czerny</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Ludwig_van_Beethoven" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Carl_Czerny" number="4" tag="PATIENT-3" type="name">Carl Czerny</reference>
					<reference entity="Ludwig_van_Beethoven" number="5" tag="AGENT-1" type="name">Beethoven</reference>
					<reference entity="1827" number="6" tag="PATIENT-2" type="name">1827</reference>
				</references>
				<text>Ludwig van Beethoven lived in Vienna. He taught Carl Czerny. Beethoven died in 1827.</text>
				<template>AGENT-1 lived in PATIENT-1 . AGENT-1 taught PATIENT-3 . AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Ludwig_van_Beethoven" number="2" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="1827" number="4" tag="PATIENT-2" type="name">1827</reference>
					<reference entity="Ludwig_van_Beethoven" number="5" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Carl_Czerny" number="6" tag="PATIENT-3" type="name">Carl Czerny</reference>
				</references>
				<text>Ludwig van Beethoven made his home in Vienna and died in 1827. His pupils included Carl Czerny.</text>
				<template>AGENT-1 made AGENT-1 home in PATIENT-1 and died in PATIENT-2 . AGENT-1 pupils included PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Carl_Czerny" number="1" tag="PATIENT-3" type="name">Carl Czerny</reference>
					<reference entity="Ludwig_van_Beethoven" number="2" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Ludwig_van_Beethoven" number="3" tag="AGENT-1" type="description">The older composer</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="1827" number="5" tag="PATIENT-2" type="name">1827</reference>
				</references>
				<text>Carl Czerny studied with Ludwig van Beethoven. The older composer lived in Vienna and died in 1827.</text>
				<template>PATIENT-3 studied with AGENT-1 . AGENT-1 lived in PATIENT-1 and died in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Ludwig_van_Beethoven</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | 1827</entity>
				<entity>PATIENT-3 | Carl_Czerny</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Wolfgang_Amadeus_Mozart | notableWork | The_Magic_Flute</mtriple>
				<mtriple>The_Magic_Flute | premierePlace | Vienna</mtriple>
				<mtriple>Wolfgang_Amadeus_Mozart | birthYear | 1756</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Wolfgang_Amadeus_Mozart" number="1" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="1756" number="2" tag="PATIENT-2" type="name">1756</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="The_Magic_Flute" number="4" tag="BRIDGE-1" type="name">The Magic Flute</reference>
					<reference entity="The_Magic_Flute" number="5" tag="BRIDGE-1" type="demonstrative">This opera</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-1" type="name">Vienna</reference>
				</references>
				<text>Wolfgang Amadeus Mozart was born in 1756. He composed The Magic Flute. This opera was first performed in Vienna.</text>
				<template>AGENT-1 was born in PATIENT-2 . AGENT-1 composed BRIDGE-1 . BRIDGE-1 was first performed in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="The_Magic_Flute" number="1" tag="BRIDGE-1" type="name">The Magic Flute</reference>
					<reference entity="The_Magic_Flute" number="2" tag="BRIDGE-1" type="name">its</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="The_Magic_Flute" number="4" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="5" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="1756" number="6" tag="PATIENT-2" type="name">1756</reference>
				</references>
				<text>The Magic Flute had its premiere in Vienna. It is by Wolfgang Amadeus Mozart, who was born in 1756.</text>
				<template>BRIDGE-1 had BRIDGE-1 premiere in PATIENT-1 . BRIDGE-1 is by AGENT-1 , who was born in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Wolfgang_Amadeus_Mozart" number="1" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="The_Magic_Flute" number="2" tag="BRIDGE-1" type="name">The Magic Flute</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="4" tag="AGENT-1" type="description">The composer</reference>
					<reference entity="1756" number="5" tag="PATIENT-2" type="name">1756</reference>
				</references>
				<text>Wolfgang Amadeus Mozart wrote The Magic Flute, which opened in Vienna. The composer was born in 1756.</text>
				<template>AGENT-1 wrote BRIDGE-1 , which opened in PATIENT-1 . AGENT-1 was born in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Wolfgang_Amadeus_Mozart</entity>
				<entity>BRIDGE-1 | The_Magic_Flute</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | 1756</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Clara_Schumann | friend | Johannes_Brahms</mtriple>
				<mtriple>Clara_Schumann | deathPlace | Frankfurt</mtriple>
				<mtriple>Frankfurt | country | Germany</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Clara_Schumann" number="1" tag="AGENT-1" type="name">Clara Schumann</reference>
					<reference entity="Johannes_Brahms" number="2" tag="PATIENT-1" type="name">Johannes Brahms</reference>
					<reference entity="Clara_Schumann" number="3" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Frankfurt" number="4" tag="BRIDGE-1" type="name">Frankfurt</reference>
					<reference entity="Germany" number="5" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>Clara Schumann was a friend of Johannes Brahms. She died in Frankfurt, Germany.</text>
				<template>AGENT-1 was a friend of PATIENT-1 . AGENT-1 died in BRIDGE-1 , PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Clara_Schumann" number="1" tag="AGENT-1" type="name">Clara Schumann</reference>
					<reference entity="Frankfurt" number="2" tag="BRIDGE-1" type="name">Frankfurt</reference>
					<reference entity="Frankfurt" number="3" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="Germany" number="4" tag="PATIENT-2" type="name">Germany</reference>
					<reference entity="Clara_Schumann" number="5" tag="AGENT-1" type="description">The pianist</reference>
					<reference entity="Johannes_Brahms" number="6" tag="PATIENT-1" type="name">Johannes Brahms</reference>
					<reference entity="Clara_Schumann" number="7" tag="AGENT-1" type="pronoun">her</reference>
				</references>
				<text>Clara Schumann died in Frankfurt. The city is in Germany. The pianist counted Johannes Brahms among her friends.</text>
				<template>AGENT-1 died in BRIDGE-1 . BRIDGE-1 is in PATIENT-2 . AGENT-1 counted PATIENT-1 among AGENT-1 friends .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Johannes_Brahms" number="1" tag="PATIENT-1" type="name">Johannes Brahms</reference>
					<reference entity="Clara_Schumann" number="2" tag="AGENT-1" type="name">Clara Schumann</reference>
					<reference entity="Frankfurt" number="3" tag="BRIDGE-1" type="name">Frankfurt</reference>
					<reference entity="Germany" number="4" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>Johannes Brahms was a close friend of Clara Schumann, who died in Frankfurt in Germany.</text>
				<template>PATIENT-1 was a close friend of AGENT-1 , who died in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Clara_Schumann</entity>
				<entity>PATIENT-1 | Johannes_Brahms</entity>
				<entity>BRIDGE-1 | Frankfurt</entity>
				<entity>PATIENT-2 | Germany</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
