<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Composer" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Ludwig_van_Beethoven | burialPlace | Vienna</mtriple>
				<mtriple>Ludwig_van_Beethoven | notableWork | Missa_solemnis</mtriple>
				<mtriple>Vienna | country | Austria</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Missa_solemnis" number="2" tag="PATIENT-1" type="name">the Missa solemnis</reference>
					<reference entity="Ludwig_van_Beethoven" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="4" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Austria" number="5" tag="PATIENT-2" type="name">Austria</reference>
				</references>
				<text>Ludwig van Beethoven composed the Missa solemnis. He is buried in Vienna, Austria.</text>
				<template>AGENT-1 composed PATIENT-1 . AGENT-1 is buried in BRIDGE-1 , PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Ludwig_van_Beethoven" number="2" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Vienna" number="3" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="4" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="Austria" number="5" tag="PATIENT-2" type="name">Austria</reference>
					<reference entity="Ludwig_van_Beethoven" number="6" tag="AGENT-1" type="name">Beethoven</reference>
					<reference entity="Missa_solemnis" number="7" tag="PATIENT-1" type="name">the Missa solemnis</reference>
				</references>
				<text>Ludwig van Beethoven has his grave in Vienna. The city is in Austria. Beethoven wrote the Missa solemnis.</text>
				<template>AGENT-1 has AGENT-1 grave in BRIDGE-1 . BRIDGE-1 is in PATIENT-2 . AGENT-1 wrote PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Missa_solemnis" number="1" tag="PATIENT-1" type="name">The Missa solemnis</reference>
					<reference entity="Ludwig_van_Beethoven" number="2" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Ludwig_van_Beethoven" number="3" tag="AGENT-1" type="demonstrative">This composer</reference>
					<reference entity="Vienna" number="4" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Austria" number="5" tag="PATIENT-2" type="name">Austria</reference>
				</references>
				<text>The Missa solemnis is a work by Ludwig van Beethoven. This composer lies buried in Vienna in Austria.</text>
				<template>PATIENT-1 is a work by AGENT-1 . AGENT-1 lies buried in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Ludwig_van_Beethoven</entity>
				<entity>BRIDGE-1 | Vienna</entity>
				<entity>PATIENT-1 | Missa_solemnis</entity>
				<entity>PATIENT-2 | Austria</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Franz_Schubert | teacher | Antonio_Salieri</mtriple>
				<mtriple>Antonio_Salieri | deathPlace | Vienna</mtriple>
				<mtriple>Franz_Schubert | birthYear | 1797</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Franz_Schubert" number="1" tag="AGENT-1" type="name">Franz Schubert</reference>
					<reference entity="1797" number="2" tag="PATIENT-2" type="name">1797</reference>
					<reference entity="Franz_Schubert" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Antonio_Salieri" number="4" tag="BRIDGE-1" type="name">Antonio Salieri</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-1" type="name">Vienna</reference>
				</references>
				<text>Franz Schubert was born in 1797. He studied with Antonio Salieri, who died in Vienna.</text>
				<template>AGENT-1 was born in PATIENT-2 . AGENT-1 studied with BRIDGE-1 , who died in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Antonio_Salieri" number="1" tag="BRIDGE-1" type="name">Antonio Salieri</reference>
					<reference entity="Franz_Schubert" number="2" tag="AGENT-1" type="name">Franz Schubert</reference>
					<reference entity="Antonio_Salieri" number="3" tag="BRIDGE-1" type="name">Salieri</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Franz_Schubert" number="5" tag="AGENT-1" type="name">Schubert</reference>
					<reference entity="1797" number="6" tag="PATIENT-2" type="name">1797</reference>
				</references>
				<text>Antonio Salieri taught Franz Schubert. Salieri died in Vienna. Schubert was born in 1797.</text>
				<template>BRIDGE-1 taught AGENT-1 . BRIDGE-1 died in PATIENT-1 . AGENT-1 was born in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Franz_Schubert" number="1" tag="AGENT-1" type="name">Franz Schubert</reference>
					<reference entity="1797" number="2" tag="PATIENT-2" type="name">1797</reference>
					<reference entity="Franz_Schubert" number="3" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Antonio_Salieri" number="4" tag="BRIDGE-1" type="name">Antonio Salieri</reference>
					<reference entity="Antonio_Salieri" number="5" tag="BRIDGE-1" type="description">The teacher</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-1" type="name">Vienna</reference>
				</references>
				<text>Franz Schubert, born in 1797, took his lessons from Antonio Salieri. The teacher died in Vienna.</text>
				<template>AGENT-1 , born in PATIENT-2 , took AGENT-1 lessons from BRIDGE-1 . BRIDGE-1 died in PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Franz_Schubert</entity>
				<entity>BRIDGE-1 | Antonio_Salieri</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | 1797</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Johannes_Brahms | residence | Vienna</mtriple>
				<mtriple>Johannes_Brahms | instrument | Piano</mtriple>
				<mtriple>Johannes_Brahms | birthYear | 1833</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Johannes_Brahms" number="1" tag="AGENT-1" type="name">Johannes Brahms</reference>
					<reference entity="1833" number="2" tag="PATIENT-3" type="name">1833</reference>
					<reference entity="Johannes_Brahms" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Piano" number="4" tag="PATIENT-2" type="name">the piano</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-1" type="name">Vienna</reference>
				</references>
				<text>Johannes Brahms was born in 1833. He played the piano and lived in Vienna.</text>
				<template>AGENT-1 was born in PATIENT-3 . AGENT-1 played PATIENT-2 and lived in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Johannes_Brahms" number="1" tag="AGENT-1" type="name">Johannes Brahms</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Johannes_Brahms" number="3" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Piano" number="4" tag="PATIENT-2" type="name">the piano</reference>
					<reference entity="Johannes_Brahms" number="5" tag="AGENT-1" type="description">The composer</reference>
					<reference entity="1833" number="6" tag="PATIENT-3" type="name">1833</reference>
				</references>
				<text>Johannes Brahms lived in Vienna. His instrument was the piano. The composer was born in 1833.</text>
				<template>AGENT-1 lived in PATIENT-1 . AGENT-1 instrument was PATIENT-2 . AGENT-1 was born in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="1833" number="1" tag="PATIENT-3" type="name">1833</reference>
					<reference entity="Johannes_Brahms" number="2" tag="AGENT-1" type="name">Johannes Brahms</reference>
					<reference entity="Piano" number="3" tag="PATIENT-2" type="name">the piano</reference>
					<reference entity="Johannes_Brahms" number="4" tag="AGENT-1" type="pronoun">he</reference>
					<reference entity="Johannes_Brahms" number="5" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-1" type="name">Vienna</reference>
				</references>
				<text>Born in 1833, Johannes Brahms played the piano, and he made his home in Vienna.</text>
				<template>Born in PATIENT-3 , AGENT-1 played PATIENT-2 , and AGENT-1 made AGENT-1 home in PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Johannes_Brahms</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | Piano</entity>
				<entity>PATIENT-3 | 1833</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
