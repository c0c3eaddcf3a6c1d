<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Composer" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Ludwig_van_Beethoven | birthPlace | Bonn</mtriple>
				<mtriple>Ludwig_van_Beethoven | deathPlace | Vienna</mtriple>
				<mtriple>Ludwig_van_Beethoven | birthYear | 1770</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Bonn" number="2" tag="PATIENT-1" type="name">Bonn</reference>
					<reference entity="1770" number="3" tag="PATIENT-3" type="name">1770</reference>
					<reference entity="Ludwig_van_Beethoven" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Ludwig van Beethoven was born in Bonn in 1770. He died in Vienna.</text>
				<template>AGENT-1 was born in PATIENT-1 in PATIENT-3 . AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Ludwig_van_Beethoven" number="2" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Bonn" number="3" tag="PATIENT-1" type="name">Bonn</reference>
					<reference entity="1770" number="4" tag="PATIENT-3" type="name">1770</reference>
					<reference entity="Ludwig_van_Beethoven" number="5" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Ludwig van Beethoven began his life in Bonn in 1770 and ended his days in Vienna.</text>
				<template>AGENT-1 began AGENT-1 life in PATIENT-1 in PATIENT-3 and ended AGENT-1 days in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Bonn" number="1" tag="PATIENT-1" type="name">Bonn</reference>
					<reference entity="Ludwig_van_Beethoven" number="2" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Ludwig_van_Beethoven" number="3" tag="AGENT-1" type="description">The composer</reference>
					<reference entity="1770" number="4" tag="PATIENT-3" type="name">1770</reference>
					<reference entity="Ludwig_van_Beethoven" number="5" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Bonn is the birthplace of Ludwig van Beethoven. The composer was born in 1770. He died in Vienna.</text>
				<template>PATIENT-1 is the birthplace of AGENT-1 . AGENT-1 was born in PATIENT-3 . AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Ludwig_van_Beethoven</entity>
				<entity>PATIENT-1 | Bonn</entity>
				<entity>PATIENT-2 | Vienna</entity>
				<entity>PATIENT-3 | 1770</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Ludwig_van_Beethoven | notableWork | Fidelio</mtriple>
				<mtriple>Fidelio | premierePlace | Vienna</mtriple>
				<mtriple>Fidelio | premiereYear | 1805</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Fidelio" number="2" tag="BRIDGE-1" type="name">Fidelio</reference>
					<reference entity="Fidelio" number="3" tag="BRIDGE-1" type="description">The opera</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="1805" number="5" tag="PATIENT-2" type="name">1805</reference>
				</references>
				<text>Ludwig van Beethoven composed Fidelio. The opera was first staged in Vienna in 1805.</text>
				<template>AGENT-1 composed BRIDGE-1 . BRIDGE-1 was first staged in PATIENT-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Fidelio" number="1" tag="BRIDGE-1" type="name">Fidelio</reference>
					<reference entity="Ludwig_van_Beethoven" number="2" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Fidelio" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Fidelio" number="4" tag="BRIDGE-1" type="pronoun">its</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="1805" number="6" tag="PATIENT-2" type="name">1805</reference>
				</references>
				<text>Fidelio is an opera by Ludwig van Beethoven. It had its premiere in Vienna in 1805.</text>
				<template>BRIDGE-1 is an opera by AGENT-1 . BRIDGE-1 had BRIDGE-1 premiere in PATIENT-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="1805" number="1" tag="PATIENT-2" type="name">1805</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Fidelio" number="3" tag="BRIDGE-1" type="name">Fidelio</reference>
					<reference entity="Ludwig_van_Beethoven" number="4" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Fidelio" number="5" tag="BRIDGE-1" type="demonstrative">this opera</reference>
				</references>
				<text>In 1805, Vienna saw the first performance of Fidelio. Ludwig van Beethoven wrote this opera.</text>
				<template>In PATIENT-2 , PATIENT-1 saw the first performance of BRIDGE-1 . AGENT-1 wrote BRIDGE-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Ludwig_van_Beethoven</entity>
				<entity>BRIDGE-1 | Fidelio</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | 1805</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Ludwig_van_Beethoven | teacher | Joseph_Haydn</mtriple>
				<mtriple>Ludwig_van_Beethoven | instrument | Piano</mtriple>
				<mtriple>Joseph_Haydn | birthPlace | Rohrau</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Piano" number="2" tag="PATIENT-1" type="name">the piano</reference>
					<reference entity="Ludwig_van_Beethoven" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Joseph_Haydn" number="4" tag="BRIDGE-1" type="name">Joseph Haydn</reference>
					<reference entity="Rohrau" number="5" tag="PATIENT-2" type="name">Rohrau</reference>
				</references>
				<text>Ludwig van Beethoven played the piano. He studied with Joseph Haydn, who was born in Rohrau.</text>
				<template>AGENT-1 played PATIENT-1 . AGENT-1 studied with BRIDGE-1 , who was born in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Ludwig_van_Beethoven" number="1" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Joseph_Haydn" number="2" tag="BRIDGE-1" type="name">Joseph Haydn</reference>
					<reference entity="Joseph_Haydn" number="3" tag="BRIDGE-1" type="name">Haydn</reference>
					<reference entity="Rohrau" number="4" tag="PATIENT-2" type="name">Rohrau</reference>
					<reference entity="Ludwig_van_Beethoven" number="5" tag="AGENT-1" type="name">Beethoven</reference>
					<reference entity="Piano" number="6" tag="PATIENT-1" type="name">the piano</reference>
				</references>
				<text>Ludwig van Beethoven was taught by Joseph Haydn. Haydn came from Rohrau. Beethoven played the piano.</text>
				<template>AGENT-1 was taught by BRIDGE-1 . BRIDGE-1 came from PATIENT-2 . AGENT-1 played PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Joseph_Haydn" number="1" tag="BRIDGE-1" type="name">Joseph Haydn</reference>
					<reference entity="Rohrau" number="2" tag="PATIENT-2" type="name">Rohrau</reference>
					<reference entity="Ludwig_van_Beethoven" number="3" tag="AGENT-1" type="name">Ludwig van Beethoven</reference>
					<reference entity="Ludwig_van_Beethoven" number="4" tag="AGENT-1" type="description">The younger composer</reference>
					<reference entity="Piano" number="5" tag="PATIENT-1" type="name">the piano</reference>
				</references>
				<text>Joseph Haydn, a native of Rohrau, taught Ludwig van Beethoven. The younger composer played the piano.</text>
				<template>BRIDGE-1 , a native of PATIENT-2 , taught AGENT-1 . AGENT-1 played PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Ludwig_van_Beethoven</entity>
				<entity>BRIDGE-1 | Joseph_Haydn</entity>
				<entity>PATIENT-1 | Piano</entity>
				<entity>PATIENT-2 | Rohrau</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id4" size="3">
			<modifiedtripleset>
				<mtriple>Wolfgang_Amadeus_Mozart | birthPlace | Salzburg</mtriple>
				<mtriple>Wolfgang_Amadeus_Mozart | deathPlace | Vienna</mtriple>
				<mtriple>Wolfgang_Amadeus_Mozart | deathYear | 1791</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Wolfgang_Amadeus_Mozart" number="1" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="Salzburg" number="2" tag="PATIENT-1" type="name">Salzburg</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="1791" number="5" tag="PATIENT-3" type="name">1791</reference>
				</references>
				<text>Wolfgang Amadeus Mozart was born in Salzburg. He died in Vienna in 1791.</text>
				<template>AGENT-1 was born in PATIENT-1 . AGENT-1 died in PATIENT-2 in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Wolfgang_Amadeus_Mozart" number="1" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="1791" number="3" tag="PATIENT-3" type="name">1791</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="4" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Salzburg" number="5" tag="PATIENT-1" type="name">Salzburg</reference>
				</references>
				<text>Wolfgang Amadeus Mozart died in Vienna in 1791, far from his native Salzburg.</text>
				<template>AGENT-1 died in PATIENT-2 in PATIENT-3 , far from AGENT-1 native PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Salzburg" number="1" tag="PATIENT-1" type="name">Salzburg</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="2" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="3" tag="AGENT-1" type="demonstrative">This composer</reference>
					<reference entity="1791" number="4" tag="PATIENT-3" type="name">1791</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="5" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Salzburg is the birthplace of Wolfgang Amadeus Mozart. This composer lived until 1791. He died in Vienna.</text>
				<template>PATIENT-1 is the birthplace of AGENT-1 . AGENT-1 lived until PATIENT-3 . AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Wolfgang_Amadeus_Mozart</entity>
				<entity>PATIENT-1 | Salzburg</entity>
				<entity>PATIENT-2 | Vienna</entity>
				<entity>PATIENT-3 | 1791</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id5" size="3">
			<modifiedtripleset>
				<mtriple>Wolfgang_Amadeus_Mozart | notableWork | Don_Giovanni</mtriple>
				<mtriple>Don_Giovanni | premierePlace | Prague</mtriple>
				<mtriple>Wolfgang_Amadeus_Mozart | father | Leopold_Mozart</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Wolfgang_Amadeus_Mozart" number="1" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="Don_Giovanni" number="2" tag="BRIDGE-1" type="name">Don Giovanni</reference>
					<reference entity="Don_Giovanni" number="3" tag="BRIDGE-1" type="description">The opera</reference>
					<reference entity="Prague" number="4" tag="PATIENT-1" type="name">Prague</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="5" tag="AGENT-1" type="description">The composer</reference>
					<reference entity="Leopold_Mozart" number="6" tag="PATIENT-2" type="name">Leopold Mozart</reference>
				</references>
				<text>Wolfgang Amadeus Mozart wrote Don Giovanni. The opera opened in Prague. The composer was the son of Leopold Mozart.</text>
				<template>AGENT-1 wrote BRIDGE-1 . BRIDGE-1 opened in PATIENT-1 . AGENT-1 was the son of PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Wolfgang_Amadeus_Mozart" number="1" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="Leopold_Mozart" number="2" tag="PATIENT-2" type="name">Leopold Mozart</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Don_Giovanni" number="4" tag="BRIDGE-1" type="name">Don Giovanni</reference>
					<reference entity="Don_Giovanni" number="5" tag="BRIDGE-1" type="name">its</reference>
					<reference entity="Prague" number="6" tag="PATIENT-1" type="name">Prague</reference>
				</references>
				<text>Wolfgang Amadeus Mozart was the son of Leopold Mozart. He composed Don Giovanni, which had its premiere in Prague.</text>
				<template>AGENT-1 was the son of PATIENT-2 . AGENT-1 composed BRIDGE-1 , which had BRIDGE-1 premiere in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Don_Giovanni" number="1" tag="BRIDGE-1" type="name">Don Giovanni</reference>
					<reference entity="Prague" number="2" tag="PATIENT-1" type="name">Prague</reference>
					<reference entity="Don_Giovanni" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Wolfgang_Amadeus_Mozart" number="4" tag="AGENT-1" type="name">Wolfgang Amadeus Mozart</reference>
					<reference entity="Leopold_Mozart" number="5" tag="PATIENT-2" type="name">Leopold Mozart</reference>
				</references>
				<text>Don Giovanni was first performed in Prague. It was written by Wolfgang Amadeus Mozart, whose father was Leopold Mozart.</text>
				<template>BRIDGE-1 was first performed in PATIENT-1 . BRIDGE-1 was written by AGENT-1 , whose father was PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Wolfgang_Amadeus_Mozart</entity>
				<entity>BRIDGE-1 | Don_Giovanni</entity>
				<entity>PATIENT-1 | Prague</entity>
				<entity>PATIENT-2 | Leopold_Mozart</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id6" size="3">
			<modifiedtripleset>
				<mtriple>Franz_Schubert | birthPlace | Vienna</mtriple>
				<mtriple>Franz_Schubert | deathPlace | Vienna</mtriple>
				<mtriple>Franz_Schubert | notableWork | Winterreise</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Franz_Schubert" number="1" tag="AGENT-1" type="name">Franz Schubert</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-1" type="description">the same city</reference>
					<reference entity="Franz_Schubert" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Winterreise" number="5" tag="PATIENT-2" type="name">Winterreise</reference>
				</references>
				<text>Franz Schubert was born in Vienna and died in the same city. He composed Winterreise.</text>
				<template>AGENT-1 was born in PATIENT-1 and died in PATIENT-1 . AGENT-1 composed PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Franz_Schubert" number="1" tag="AGENT-1" type="name">Franz Schubert</reference>
					<reference entity="Winterreise" number="2" tag="PATIENT-2" type="name">Winterreise</reference>
					<reference entity="Franz_Schubert" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-1" type="demonstrative">This city</reference>
					<reference entity="Franz_Schubert" number="6" tag="AGENT-1" type="pronoun">his</reference>
				</references>
				<text>Franz Schubert wrote Winterreise. He was born in Vienna. This city was also the place of his death.</text>
				<template>AGENT-1 wrote PATIENT-2 . AGENT-1 was born in PATIENT-1 . PATIENT-1 was also the place of AGENT-1 death .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Franz_Schubert" number="2" tag="AGENT-1" type="name">Franz Schubert</reference>
					<reference entity="Franz_Schubert" number="3" tag="AGENT-1" type="pronoun">he</reference>
					<reference entity="Franz_Schubert" number="4" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Winterreise" number="5" tag="PATIENT-2" type="name">Winterreise</reference>
				</references>
				<text>Vienna is where Franz Schubert was born and where he died. His works include Winterreise.</text>
				<template>PATIENT-1 is where AGENT-1 was born and where AGENT-1 died . AGENT-1 works include PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Franz_Schubert</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | Winterreise</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id7" size="3">
			<modifiedtripleset>
				<mtriple>Johannes_Brahms | birthPlace | Hamburg</mtriple>
				<mtriple>Johannes_Brahms | deathPlace | Vienna</mtriple>
				<mtriple>Johannes_Brahms | notableWork | A_German_Requiem</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Johannes_Brahms" number="1" tag="AGENT-1" type="name">Johannes Brahms</reference>
					<reference entity="Hamburg" number="2" tag="PATIENT-1" type="name">Hamburg</reference>
					<reference entity="Johannes_Brahms" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="A_German_Requiem" number="4" tag="PATIENT-3" type="description">A German Requiem</reference>
					<reference entity="Johannes_Brahms" number="5" tag="AGENT-1" type="name">Brahms</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Johannes Brahms was born in Hamburg. He composed A German Requiem. Brahms died in Vienna.</text>
				<template>AGENT-1 was born in PATIENT-1 . AGENT-1 composed PATIENT-3 . AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="A_German_Requiem" number="1" tag="PATIENT-3" type="name">A German Requiem</reference>
					<reference entity="Johannes_Brahms" number="2" tag="AGENT-1" type="name">Johannes Brahms</reference>
					<reference entity="Johannes_Brahms" number="3" tag="AGENT-1" type="description">The composer</reference>
					<reference entity="Hamburg" number="4" tag="PATIENT-1" type="name">Hamburg</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>A German Requiem is a work by Johannes Brahms. The composer was born in Hamburg and died in Vienna.</text>
				<template>PATIENT-3 is a work by AGENT-1 . AGENT-1 was born in PATIENT-1 and died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Johannes_Brahms" number="1" tag="AGENT-1" type="name">Johannes Brahms</reference>
					<reference entity="A_German_Requiem" number="2" tag="PATIENT-3" type="description">A German Requiem</reference>
					<reference entity="Hamburg" number="3" tag="PATIENT-1" type="name">Hamburg</reference>
					<reference entity="Johannes_Brahms" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Johannes Brahms, who wrote A German Requiem, came from Hamburg. He died in Vienna.</text>
				<template>AGENT-1 , who wrote PATIENT-3 , came from PATIENT-1 . AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Johannes_Brahms</entity>
				<entity>PATIENT-1 | Hamburg</entity>
				<entity>PATIENT-2 | Vienna</entity>
				<entity>PATIENT-3 | A_German_Requiem</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id8" size="3">
			<modifiedtripleset>
				<mtriple>Joseph_Haydn | deathPlace | Vienna</mtriple>
				<mtriple>Joseph_Haydn | deathYear | 1809</mtriple>
				<mtriple>Joseph_Haydn | notableWork | The_Creation</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Joseph_Haydn" number="1" tag="AGENT-1" type="name">Joseph Haydn</reference>
					<reference entity="The_Creation" number="2" tag="PATIENT-3" type="name">The Creation</reference>
					<reference entity="Joseph_Haydn" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="1809" number="5" tag="PATIENT-2" type="name">1809</reference>
				</references>
				<text>Joseph Haydn composed The Creation. He died in Vienna in 1809.</text>
				<template>AGENT-1 composed PATIENT-3 . AGENT-1 died in PATIENT-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Joseph_Haydn" number="1" tag="AGENT-1" type="name">Joseph Haydn</reference>
					<reference entity="Joseph_Haydn" number="2" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="1809" number="4" tag="PATIENT-2" type="name">1809</reference>
					<reference entity="Joseph_Haydn" number="5" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="The_Creation" number="6" tag="PATIENT-3" type="name">The Creation</reference>
				</references>
				<text>Joseph Haydn died at his home in Vienna in 1809. His works include The Creation.</text>
				<template>AGENT-1 died at AGENT-1 home in PATIENT-1 in PATIENT-2 . AGENT-1 works include PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="The_Creation" number="1" tag="PATIENT-3" type="name">The Creation</reference>
					<reference entity="Joseph_Haydn" number="2" tag="AGENT-1" type="name">Joseph Haydn</reference>
					<reference entity="Joseph_Haydn" number="3" tag="AGENT-1" type="demonstrative">This composer</reference>
					<reference entity="1809" number="4" tag="PATIENT-2" type="name">1809</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-1" type="name">Vienna</reference>
				</references>
				<text>The Creation was written by Joseph Haydn. This composer died in 1809 in Vienna.</text>
				<template>PATIENT-3 was written by AGENT-1 . AGENT-1 died in PATIENT-2 in PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Joseph_Haydn</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | 1809</entity>
				<entity>PATIENT-3 | The_Creation</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id9" size="4">
			<modifiedtripleset>
				<mtriple>Frédéric_Chopin | nationality | Poland</mtriple>
				<mtriple>Frédéric_Chopin | instrument | Piano</mtriple>
				<mtriple>Frédéric_Chopin | deathPlace | Paris</mtriple>
				<mtriple>Paris | country | France</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Frédéric_Chopin" number="1" tag="AGENT-1" type="name">Frédéric Chopin</reference>
					<reference entity="Poland" number="2" tag="PATIENT-1" type="name">Poland</reference>
					<reference entity="Frédéric_Chopin" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Piano" number="4" tag="PATIENT-2" type="name">the piano</reference>
					<reference entity="Frédéric_Chopin" number="5" tag="AGENT-1" type="name">Chopin</reference>
					<reference entity="Paris" number="6" tag="BRIDGE-1" type="name">Paris</reference>
					<reference entity="France" number="7" tag="PATIENT-3" type="name">France</reference>
				</references>
				<text>Frédéric Chopin came from Poland. He played the piano. Chopin died in Paris, France.</text>
				<template>AGENT-1 came from PATIENT-1 . AGENT-1 played PATIENT-2 . AGENT-1 died in BRIDGE-1 , PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Frédéric_Chopin" number="1" tag="AGENT-1" type="name">Frédéric Chopin</reference>
					<reference entity="Paris" number="2" tag="BRIDGE-1" type="name">Paris</reference>
					<reference entity="Paris" number="3" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="France" number="4" tag="PATIENT-3" type="name">France</reference>
					<reference entity="Frédéric_Chopin" number="5" tag="AGENT-1" type="description">The composer</reference>
					<reference entity="Poland" number="6" tag="PATIENT-1" type="name">Poland</reference>
					<reference entity="Frédéric_Chopin" number="7" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Piano" number="8" tag="PATIENT-2" type="name">the piano</reference>
				</references>
				<text>Frédéric Chopin died in Paris. The city is in France. The composer was from Poland, and his instrument was the piano.</text>
				<template>AGENT-1 died in BRIDGE-1 . BRIDGE-1 is in PATIENT-3 . AGENT-1 was from PATIENT-1 , and AGENT-1 instrument was PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Frédéric_Chopin" number="1" tag="AGENT-1" type="name">Frédéric Chopin</reference>
					<reference entity="Poland" number="2" tag="PATIENT-1" type="name">Poland</reference>
					<reference entity="Frédéric_Chopin" number="3" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Piano" number="4" tag="PATIENT-2" type="name">the piano</reference>
					<reference entity="Frédéric_Chopin" number="5" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Paris" number="6" tag="BRIDGE-1" type="name">Paris</reference>
					<reference entity="France" number="7" tag="PATIENT-3" type="name">France</reference>
				</references>
				<text>Frédéric Chopin, a native of Poland, made his name at the piano. He died in Paris in France.</text>
				<template>AGENT-1 , a native of PATIENT-1 , made AGENT-1 name at PATIENT-2 . AGENT-1 died in BRIDGE-1 in PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Frédéric_Chopin</entity>
				<entity>PATIENT-1 | Poland</entity>
				<entity>PATIENT-2 | Piano</entity>
				<entity>BRIDGE-1 | Paris</entity>
				<entity>PATIENT-3 | France</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id10" size="3">
			<modifiedtripleset>
				<mtriple>Clara_Schumann | birthPlace | Leipzig</mtriple>
				<mtriple>Clara_Schumann | spouse | Robert_Schumann</mtriple>
				<mtriple>Clara_Schumann | instrument | Piano</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Clara_Schumann" number="1" tag="AGENT-1" type="name">Clara Schumann</reference>
					<reference entity="Leipzig" number="2" tag="PATIENT-1" type="name">Leipzig</reference>
					<reference entity="Clara_Schumann" number="3" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Piano" number="4" tag="PATIENT-3" type="name">the piano</reference>
					<reference entity="Robert_Schumann" number="5" tag="PATIENT-2" type="name">Robert Schumann</reference>
				</references>
				<text>Clara Schumann was born in Leipzig. She played the piano and married Robert Schumann.</text>
				<template>AGENT-1 was born in PATIENT-1 . AGENT-1 played PATIENT-3 and married PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Clara_Schumann" number="1" tag="AGENT-1" type="name">Clara Schumann</reference>
					<reference entity="Robert_Schumann" number="2" tag="PATIENT-2" type="name">Robert Schumann</reference>
					<reference entity="Clara_Schumann" number="3" tag="AGENT-1" type="pronoun">Her</reference>
					<reference entity="Piano" number="4" tag="PATIENT-3" type="name">the piano</reference>
					<reference entity="Clara_Schumann" number="5" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Leipzig" number="6" tag="PATIENT-1" type="name">Leipzig</reference>
				</references>
				<text>Clara Schumann was the wife of Robert Schumann. Her instrument was the piano. She came from Leipzig.</text>
				<template>AGENT-1 was the wife of PATIENT-2 . AGENT-1 instrument was PATIENT-3 . AGENT-1 came from PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Robert_Schumann" number="1" tag="PATIENT-2" type="name">Robert Schumann</reference>
					<reference entity="Clara_Schumann" number="2" tag="AGENT-1" type="name">Clara Schumann</reference>
					<reference entity="Piano" number="3" tag="PATIENT-3" type="name">the piano</reference>
					<reference entity="Clara_Schumann" number="4" tag="AGENT-1" type="description">The pianist</reference>
					<reference entity="Leipzig" number="5" tag="PATIENT-1" type="name">Leipzig</reference>
				</references>
				<text>Robert Schumann married Clara Schumann, who played the piano. The pianist was born in Leipzig.</text>
				<template>PATIENT-2 married AGENT-1 , who played PATIENT-3 . AGENT-1 was born in PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Clara_Schumann</entity>
				<entity>PATIENT-1 | Leipzig</entity>
				<entity>PATIENT-2 | Robert_Schumann</entity>
				<entity>PATIENT-3 | Piano</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id11" size="3">
			<modifiedtripleset>
				<mtriple>Gustav_Mahler | spouse | Alma_Mahler</mtriple>
				<mtriple>Gustav_Mahler | deathPlace | Vienna</mtriple>
				<mtriple>Vienna | river | Danube</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Gustav_Mahler" number="1" tag="AGENT-1" type="name">Gustav Mahler</reference>
					<reference entity="Alma_Mahler" number="2" tag="PATIENT-1" type="name">Alma Mahler</reference>
					<reference entity="Gustav_Mahler" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="4" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="5" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="Danube" number="6" tag="PATIENT-2" type="name">the Danube</reference>
				</references>
				<text>Gustav Mahler was married to Alma Mahler. He died in Vienna. The city lies on the Danube.</text>
				<template>AGENT-1 was married to PATIENT-1 . AGENT-1 died in BRIDGE-1 . BRIDGE-1 lies on PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Gustav_Mahler" number="1" tag="AGENT-1" type="name">Gustav Mahler</reference>
					<reference entity="Vienna" number="2" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Danube" number="3" tag="PATIENT-2" type="name">the Danube</reference>
					<reference entity="Gustav_Mahler" number="4" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Alma_Mahler" number="5" tag="PATIENT-1" type="name">Alma Mahler</reference>
				</references>
				<text>Gustav Mahler died in Vienna on the Danube. His wife was Alma Mahler.</text>
				<template>AGENT-1 died in BRIDGE-1 on PATIENT-2 . AGENT-1 wife was PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Danube" number="2" tag="PATIENT-2" type="name">the Danube</reference>
					<reference entity="Gustav_Mahler" number="3" tag="AGENT-1" type="name">Gustav Mahler</reference>
					<reference entity="Alma_Mahler" number="4" tag="PATIENT-1" type="name">Alma Mahler</reference>
					<reference entity="Vienna" number="5" tag="BRIDGE-1" type="demonstrative">that city</reference>
				</references>
				<text>Vienna stands on the Danube. Gustav Mahler, the husband of Alma Mahler, died in that city.</text>
				<template>BRIDGE-1 stands on PATIENT-2 . AGENT-1 , the husband of PATIENT-1 , died in BRIDGE-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Gustav_Mahler</entity>
				<entity>PATIENT-1 | Alma_Mahler</entity>
				<entity>BRIDGE-1 | Vienna</entity>
				<entity>PATIENT-2 | Danube</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id12" size="4">
			<modifiedtripleset>
				<mtriple>Johann_Sebastian_Bach | birthPlace | Eisenach</mtriple>
				<mtriple>Johann_Sebastian_Bach | deathPlace | Leipzig</mtriple>
				<mtriple>Leipzig | country | Germany</mtriple>
				<mtriple>Johann_Sebastian_Bach | birthYear | 1685</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Johann_Sebastian_Bach" number="1" tag="AGENT-1" type="name">Johann Sebastian Bach</reference>
					<reference entity="Eisenach" number="2" tag="PATIENT-1" type="name">Eisenach</reference>
					<reference entity="1685" number="3" tag="PATIENT-3" type="name">1685</reference>
					<reference entity="Johann_Sebastian_Bach" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Leipzig" number="5" tag="BRIDGE-1" type="name">Leipzig</reference>
					<reference entity="Germany" number="6" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>Johann Sebastian Bach was born in Eisenach in 1685. He died in Leipzig, Germany.</text>
				<template>AGENT-1 was born in PATIENT-1 in PATIENT-3 . AGENT-1 died in BRIDGE-1 , PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Johann_Sebastian_Bach" number="1" tag="AGENT-1" type="name">Johann Sebastian Bach</reference>
					<reference entity="Leipzig" number="2" tag="BRIDGE-1" type="name">Leipzig</reference>
					<reference entity="Leipzig" number="3" tag="BRIDGE-1" type="demonstrative">This city</reference>
					<reference entity="Germany" number="4" tag="PATIENT-2" type="name">Germany</reference>
					<reference entity="Johann_Sebastian_Bach" number="5" tag="AGENT-1" type="name">Bach</reference>
					<reference entity="Eisenach" number="6" tag="PATIENT-1" type="name">Eisenach</reference>
					<reference entity="1685" number="7" tag="PATIENT-3" type="name">1685</reference>
				</references>
				<text>Johann Sebastian Bach died in Leipzig. This city is in Germany. Bach had been born in Eisenach in 1685.</text>
				<template>AGENT-1 died in BRIDGE-1 . BRIDGE-1 is in PATIENT-2 . AGENT-1 had been born in PATIENT-1 in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="1685" number="1" tag="PATIENT-3" type="name">1685</reference>
					<reference entity="Eisenach" number="2" tag="PATIENT-1" type="name">Eisenach</reference>
					<reference entity="Johann_Sebastian_Bach" number="3" tag="AGENT-1" type="name">Johann Sebastian Bach</reference>
					<reference entity="Johann_Sebastian_Bach" number="4" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Leipzig" number="5" tag="BRIDGE-1" type="name">Leipzig</reference>
					<reference entity="Germany" number="6" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>Born in 1685 in Eisenach, Johann Sebastian Bach spent his last days in Leipzig in Germany.</text>
				<template>Born in PATIENT-3 in PATIENT-1 , AGENT-1 spent AGENT-1 last days in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Johann_Sebastian_Bach</entity>
				<entity>PATIENT-1 | Eisenach</entity>
				<entity>BRIDGE-1 | Leipzig</entity>
				<entity>PATIENT-2 | Germany</entity>
				<entity>PATIENT-3 | 1685</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id13" size="3">
			<modifiedtripleset>
				<mtriple>Antonio_Vivaldi | birthPlace | Venice</mtriple>
				<mtriple>Antonio_Vivaldi | deathPlace | Vienna</mtriple>
				<mtriple>Antonio_Vivaldi | notableWork | The_Four_Seasons</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Antonio_Vivaldi" number="1" tag="AGENT-1" type="name">Antonio Vivaldi</reference>
					<reference entity="The_Four_Seasons" number="2" tag="PATIENT-3" type="name">The Four Seasons</reference>
					<reference entity="Antonio_Vivaldi" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Venice" number="4" tag="PATIENT-1" type="name">Venice</reference>
					<reference entity="Antonio_Vivaldi" number="5" tag="AGENT-1" type="pronoun">he</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Antonio Vivaldi composed The Four Seasons. He was born in Venice, but he died in Vienna.</text>
				<template>AGENT-1 composed PATIENT-3 . AGENT-1 was born in PATIENT-1 , but AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Antonio_Vivaldi" number="1" tag="AGENT-1" type="name">Antonio Vivaldi</reference>
					<reference entity="Venice" number="2" tag="PATIENT-1" type="name">Venice</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Antonio_Vivaldi" number="4" tag="AGENT-1" type="description">The composer</reference>
					<reference entity="The_Four_Seasons" number="5" tag="PATIENT-3" type="name">The Four Seasons</reference>
				</references>
				<text>Antonio Vivaldi was born in Venice and died in Vienna. The composer is known for The Four Seasons.</text>
				<template>AGENT-1 was born in PATIENT-1 and died in PATIENT-2 . AGENT-1 is known for PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="The_Four_Seasons" number="1" tag="PATIENT-3" type="name">The Four Seasons</reference>
					<reference entity="Antonio_Vivaldi" number="2" tag="AGENT-1" type="name">Antonio Vivaldi</reference>
					<reference entity="Antonio_Vivaldi" number="3" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Venice" number="4" tag="PATIENT-1" type="name">Venice</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>The Four Seasons is the work of Antonio Vivaldi. His life began in Venice and ended in Vienna.</text>
				<template>PATIENT-3 is the work of AGENT-1 . AGENT-1 life began in PATIENT-1 and ended in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Antonio_Vivaldi</entity>
				<entity>PATIENT-1 | Venice</entity>
				<entity>PATIENT-2 | Vienna</entity>
				<entity>PATIENT-3 | The_Four_Seasons</entity>
			</entitymap>
		</entry>
		<entry category="Composer" eid="Id14" size="3">
			<modifiedtripleset>
				<mtriple>Johann_Strauss_II | birthPlace | Vienna</mtriple>
				<mtriple>Johann_Strauss_II | notableWork | Die_Fledermaus</mtriple>
				<mtriple>Die_Fledermaus | premierePlace | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Johann_Strauss_II" number="1" tag="AGENT-1" type="name">Johann Strauss II</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Johann_Strauss_II" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Die_Fledermaus" number="4" tag="BRIDGE-1" type="name">Die Fledermaus</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-1" type="description">the same city</reference>
				</references>
				<text>Johann Strauss II was born in Vienna. He wrote Die Fledermaus, which opened in the same city.</text>
				<template>AGENT-1 was born in PATIENT-1 . AGENT-1 wrote BRIDGE-1 , which opened in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Die_Fledermaus" number="1" tag="BRIDGE-1" type="name">Die Fledermaus</reference>
					<reference entity="Johann_Strauss_II" number="2" tag="AGENT-1" type="name">Johann Strauss II</reference>
					<reference entity="Die_Fledermaus" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Johann_Strauss_II" number="5" tag="AGENT-1" type="description">The composer</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-1" type="demonstrative">that city</reference>
				</references>
				<text>Die Fledermaus is an operetta by Johann Strauss II. It was first staged in Vienna. The composer was born in that city.</text>
				<template>BRIDGE-1 is an operetta by AGENT-1 . BRIDGE-1 was first staged in PATIENT-1 . AGENT-1 was born in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Johann_Strauss_II" number="2" tag="AGENT-1" type="name">Johann Strauss II</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-1" type="description">The city</reference>
					<reference entity="Johann_Strauss_II" number="4" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Die_Fledermaus" number="5" tag="BRIDGE-1" type="name">Die Fledermaus</reference>
				</references>
				<text>Vienna is the birthplace of Johann Strauss II. The city also hosted the premiere of his operetta Die Fledermaus.</text>
				<template>PATIENT-1 is the birthplace of AGENT-1 . PATIENT-1 also hosted the premiere of AGENT-1 operetta BRIDGE-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Johann_Strauss_II</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>BRIDGE-1 | Die_Fledermaus</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
