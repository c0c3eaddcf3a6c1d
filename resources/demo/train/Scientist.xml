<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Scientist" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Marie_Curie | birthPlace | Warsaw</mtriple>
				<mtriple>Marie_Curie | birthYear | 1867</mtriple>
				<mtriple>Marie_Curie | field | Physics</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Warsaw" number="2" tag="PATIENT-1" type="name">Warsaw</reference>
					<reference entity="1867" number="3" tag="PATIENT-2" type="name">1867</reference>
					<reference entity="Marie_Curie" number="4" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Physics" number="5" tag="PATIENT-3" type="name">physics</reference>
				</references>
				<text>Marie Curie was born in Warsaw in 1867. She worked in physics.</text>
				<template>AGENT-1 was born in PATIENT-1 in PATIENT-2 . AGENT-1 worked in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Physics" number="2" tag="PATIENT-3" type="name">physics</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="pronoun">her</reference>
					<reference entity="Warsaw" number="4" tag="PATIENT-1" type="name">Warsaw</reference>
					<reference entity="1867" number="5" tag="PATIENT-2" type="name">1867</reference>
				</references>
				<text>Marie Curie, whose field was physics, began her life in Warsaw in 1867.</text>
				<template>AGENT-1 , whose field was PATIENT-3 , began AGENT-1 life in PATIENT-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Warsaw" number="1" tag="PATIENT-1" type="name">Warsaw</reference>
					<reference entity="Marie_Curie" number="2" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Warsaw" number="4" tag="PATIENT-1" type="description">the city</reference>
					<reference entity="1867" number="5" tag="PATIENT-2" type="name">1867</reference>
					<reference entity="Marie_Curie" number="6" tag="AGENT-1" type="pronoun">her</reference>
					<reference entity="Physics" number="7" tag="PATIENT-3" type="name">physics</reference>
				</references>
				<text>Warsaw is the birthplace of Marie Curie. She was born in the city in 1867 and made her career in physics.</text>
				<template>PATIENT-1 is the birthplace of AGENT-1 . AGENT-1 was born in PATIENT-1 in PATIENT-2 and made AGENT-1 career in PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Marie_Curie</entity>
				<entity>PATIENT-1 | Warsaw</entity>
				<entity>PATIENT-2 | 1867</entity>
				<entity>PATIENT-3 | Physics</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Marie_Curie | spouse | Pierre_Curie</mtriple>
				<mtriple>Marie_Curie | discovery | Radium</mtriple>
				<mtriple>Pierre_Curie | birthPlace | Paris</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Pierre_Curie" number="2" tag="BRIDGE-1" type="name">Pierre Curie</reference>
					<reference entity="Paris" number="3" tag="PATIENT-2" type="name">Paris</reference>
					<reference entity="Pierre_Curie" number="4" tag="BRIDGE-1" type="pronoun">him</reference>
					<reference entity="Marie_Curie" number="5" tag="AGENT-1" type="pronoun">she</reference>
					<reference entity="Radium" number="6" tag="PATIENT-1" type="name">radium</reference>
				</references>
				<text>Marie Curie married Pierre Curie, a native of Paris. Together with him, she discovered radium.</text>
				<template>AGENT-1 married BRIDGE-1 , a native of PATIENT-2 . Together with BRIDGE-1 , AGENT-1 discovered PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Radium" number="2" tag="PATIENT-1" type="name">radium</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="pronoun">Her</reference>
					<reference entity="Pierre_Curie" number="4" tag="BRIDGE-1" type="name">Pierre Curie</reference>
					<reference entity="Pierre_Curie" number="5" tag="BRIDGE-1" type="pronoun">He</reference>
					<reference entity="Paris" number="6" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>Marie Curie discovered radium. Her husband was Pierre Curie. He was born in Paris.</text>
				<template>AGENT-1 discovered PATIENT-1 . AGENT-1 husband was BRIDGE-1 . BRIDGE-1 was born in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Radium" number="1" tag="PATIENT-1" type="name">Radium</reference>
					<reference entity="Marie_Curie" number="2" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="description">The scientist</reference>
					<reference entity="Pierre_Curie" number="4" tag="BRIDGE-1" type="name">Pierre Curie</reference>
					<reference entity="Paris" number="5" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>Radium was discovered by Marie Curie. The scientist was married to Pierre Curie, who came from Paris.</text>
				<template>PATIENT-1 was discovered by AGENT-1 . AGENT-1 was married to BRIDGE-1 , who came from PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Marie_Curie</entity>
				<entity>BRIDGE-1 | Pierre_Curie</entity>
				<entity>PATIENT-1 | Radium</entity>
				<entity>PATIENT-2 | Paris</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Marie_Curie | almaMater | University_of_Paris</mtriple>
				<mtriple>University_of_Paris | country | France</mtriple>
				<mtriple>Marie_Curie | award | Nobel_Prize_in_Chemistry</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="University_of_Paris" number="2" tag="BRIDGE-1" type="name">the University of Paris</reference>
					<reference entity="University_of_Paris" number="3" tag="BRIDGE-1" type="description">The university</reference>
					<reference entity="France" number="4" tag="PATIENT-1" type="name">France</reference>
					<reference entity="Marie_Curie" number="5" tag="AGENT-1" type="name">Curie</reference>
					<reference entity="Nobel_Prize_in_Chemistry" number="6" tag="PATIENT-2" type="name">the Nobel Prize in Chemistry</reference>
				</references>
				<text>Marie Curie studied at the University of Paris. The university was in France. Curie later won the Nobel Prize in Chemistry.</text>
				<template>AGENT-1 studied at BRIDGE-1 . BRIDGE-1 was in PATIENT-1 . AGENT-1 later won PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Nobel_Prize_in_Chemistry" number="2" tag="PATIENT-2" type="name">the Nobel Prize in Chemistry</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Marie_Curie" number="4" tag="AGENT-1" type="pronoun">her</reference>
					<reference entity="University_of_Paris" number="5" tag="BRIDGE-1" type="name">the University of Paris</reference>
					<reference entity="France" number="6" tag="PATIENT-1" type="name">France</reference>
				</references>
				<text>Marie Curie won the Nobel Prize in Chemistry. She had earned her degrees at the University of Paris in France.</text>
				<template>AGENT-1 won PATIENT-2 . AGENT-1 had earned AGENT-1 degrees at BRIDGE-1 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="University_of_Paris" number="1" tag="BRIDGE-1" type="name">The University of Paris</reference>
					<reference entity="France" number="2" tag="PATIENT-1" type="name">France</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Marie_Curie" number="4" tag="AGENT-1" type="demonstrative">This scientist</reference>
					<reference entity="Nobel_Prize_in_Chemistry" number="5" tag="PATIENT-2" type="name">the Nobel Prize in Chemistry</reference>
				</references>
				<text>The University of Paris in France educated Marie Curie. This scientist went on to receive the Nobel Prize in Chemistry.</text>
				<template>BRIDGE-1 in PATIENT-1 educated AGENT-1 . AGENT-1 went on to receive PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Marie_Curie</entity>
				<entity>BRIDGE-1 | University_of_Paris</entity>
				<entity>PATIENT-1 | France</entity>
				<entity>PATIENT-2 | Nobel_Prize_in_Chemistry</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id4" size="3">
			<modifiedtripleset>
				<mtriple>Albert_Einstein | birthPlace | Ulm</mtriple>
				<mtriple>Ulm | country | Germany</mtriple>
				<mtriple>Albert_Einstein | knownFor | General_relativity</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Albert_Einstein" number="1" tag="AGENT-1" type="name">Albert Einstein</reference>
					<reference entity="Ulm" number="2" tag="BRIDGE-1" type="name">Ulm</reference>
					<reference entity="Ulm" number="3" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="Germany" number="4" tag="PATIENT-1" type="name">Germany</reference>
					<reference entity="Albert_Einstein" number="5" tag="AGENT-1" type="name">Einstein</reference>
					<reference entity="General_relativity" number="6" tag="PATIENT-2" type="name">general relativity</reference>
				</references>
				<text>Albert Einstein was born in Ulm. The city lies in Germany. Einstein is known for general relativity.</text>
				<template>AGENT-1 was born in BRIDGE-1 . BRIDGE-1 lies in PATIENT-1 . AGENT-1 is known for PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Albert_Einstein" number="1" tag="AGENT-1" type="name">Albert Einstein</reference>
					<reference entity="General_relativity" number="2" tag="PATIENT-2" type="name">general relativity</reference>
					<reference entity="Albert_Einstein" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Ulm" number="4" tag="BRIDGE-1" type="name">Ulm</reference>
					<reference entity="Germany" number="5" tag="PATIENT-1" type="name">Germany</reference>
				</references>
				<text>Albert Einstein is famous for general relativity. He was born in Ulm, Germany.</text>
				<template>AGENT-1 is famous for PATIENT-2 . AGENT-1 was born in BRIDGE-1 , PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Albert_Einstein" number="1" tag="AGENT-1" type="name">Albert Einstein</reference>
					<reference entity="Ulm" number="2" tag="BRIDGE-1" type="name">Ulm</reference>
					<reference entity="Germany" number="3" tag="PATIENT-1" type="name">Germany</reference>
					<reference entity="Albert_Einstein" number="4" tag="AGENT-1" type="pronoun">he</reference>
					<reference entity="Albert_Einstein" number="5" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="General_relativity" number="6" tag="PATIENT-2" type="name">general relativity</reference>
				</references>
				<text>Albert Einstein came from Ulm in Germany, and he owes much of his fame to general relativity.</text>
				<template>AGENT-1 came from BRIDGE-1 in PATIENT-1 , and AGENT-1 owes much of AGENT-1 fame to PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Albert_Einstein</entity>
				<entity>BRIDGE-1 | Ulm</entity>
				<entity>PATIENT-1 | Germany</entity>
				<entity>PATIENT-2 | General_relativity</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id5" size="3">
			<modifiedtripleset>
				<mtriple>Ludwig_Boltzmann | birthPlace | Vienna</mtriple>
				<mtriple>Ludwig_Boltzmann | knownFor | Statistical_mechanics</mtriple>
				<mtriple>Vienna | country | Austria</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Ludwig_Boltzmann" number="1" tag="AGENT-1" type="name">Ludwig Boltzmann</reference>
					<reference entity="Vienna" number="2" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Austria" number="3" tag="PATIENT-2" type="name">Austria</reference>
					<reference entity="Ludwig_Boltzmann" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Statistical_mechanics" number="5" tag="PATIENT-1" type="name">statistical mechanics</reference>
				</references>
				<text>Ludwig Boltzmann was born in Vienna, Austria. He is known for statistical mechanics.</text>
				<template>AGENT-1 was born in BRIDGE-1 , PATIENT-2 . AGENT-1 is known for PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vienna" number="1" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Austria" number="2" tag="PATIENT-2" type="name">Austria</reference>
					<reference entity="Vienna" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Ludwig_Boltzmann" number="4" tag="AGENT-1" type="name">Ludwig Boltzmann</reference>
					<reference entity="Ludwig_Boltzmann" number="5" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Statistical_mechanics" number="6" tag="PATIENT-1" type="name">statistical mechanics</reference>
				</references>
				<text>Vienna is a city in Austria. It is the birthplace of Ludwig Boltzmann, who is remembered for his work on statistical mechanics.</text>
				<template>BRIDGE-1 is a city in PATIENT-2 . BRIDGE-1 is the birthplace of AGENT-1 , who is remembered for AGENT-1 work on PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Ludwig_Boltzmann" number="1" tag="AGENT-1" type="name">Ludwig Boltzmann</reference>
					<reference entity="Statistical_mechanics" number="2" tag="PATIENT-1" type="name">statistical mechanics</reference>
					<reference entity="Ludwig_Boltzmann" number="3" tag="AGENT-1" type="description">The physicist</reference>
					<reference entity="Vienna" number="4" tag="BRIDGE-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="5" tag="BRIDGE-1" type="demonstrative">This city</reference>
					<reference entity="Austria" number="6" tag="PATIENT-2" type="name">Austria</reference>
				</references>
				<text>Ludwig Boltzmann was a founder of statistical mechanics. The physicist was born in Vienna. This city is in Austria.</text>
				<template>AGENT-1 was a founder of PATIENT-1 . AGENT-1 was born in BRIDGE-1 . BRIDGE-1 is in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Ludwig_Boltzmann</entity>
				<entity>BRIDGE-1 | Vienna</entity>
				<entity>PATIENT-1 | Statistical_mechanics</entity>
				<entity>PATIENT-2 | Austria</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id6" size="3">
			<modifiedtripleset>
				<mtriple>Lise_Meitner | birthPlace | Vienna</mtriple>
				<mtriple>Lise_Meitner | knownFor | Nuclear_fission</mtriple>
				<mtriple>Lise_Meitner | deathPlace | Cambridge</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Lise_Meitner" number="1" tag="AGENT-1" type="name">Lise Meitner</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Cambridge" number="3" tag="PATIENT-3" type="name">Cambridge</reference>
					<reference entity="Lise_Meitner" number="4" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Nuclear_fission" number="5" tag="PATIENT-2" type="name">nuclear fission</reference>
				</references>
				<text>Lise Meitner was born in Vienna and died in Cambridge. She is known for nuclear fission.</text>
				<template>AGENT-1 was born in PATIENT-1 and died in PATIENT-3 . AGENT-1 is known for PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Lise_Meitner" number="1" tag="AGENT-1" type="name">Lise Meitner</reference>
					<reference entity="Nuclear_fission" number="2" tag="PATIENT-2" type="name">nuclear fission</reference>
					<reference entity="Lise_Meitner" number="3" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Lise_Meitner" number="5" tag="AGENT-1" type="pronoun">Her</reference>
					<reference entity="Cambridge" number="6" tag="PATIENT-3" type="name">Cambridge</reference>
				</references>
				<text>Lise Meitner helped to explain nuclear fission. She was born in Vienna. Her life ended in Cambridge.</text>
				<template>AGENT-1 helped to explain PATIENT-2 . AGENT-1 was born in PATIENT-1 . AGENT-1 life ended in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Lise_Meitner" number="2" tag="AGENT-1" type="name">Lise Meitner</reference>
					<reference entity="Lise_Meitner" number="3" tag="AGENT-1" type="pronoun">her</reference>
					<reference entity="Nuclear_fission" number="4" tag="PATIENT-2" type="name">nuclear fission</reference>
					<reference entity="Lise_Meitner" number="5" tag="AGENT-1" type="description">The physicist</reference>
					<reference entity="Cambridge" number="6" tag="PATIENT-3" type="name">Cambridge</reference>
				</references>
				<text>Born in Vienna, Lise Meitner made her name with nuclear fission. The physicist died in Cambridge.</text>
				<template>Born in PATIENT-1 , AGENT-1 made AGENT-1 name with PATIENT-2 . AGENT-1 died in PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Lise_Meitner</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | Nuclear_fission</entity>
				<entity>PATIENT-3 | Cambridge</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id7" size="3">
			<modifiedtripleset>
				<mtriple>Erwin_Schrödinger | birthPlace | Vienna</mtriple>
				<mtriple>Erwin_Schrödinger | deathPlace | Vienna</mtriple>
				<mtriple>Erwin_Schrödinger | field | Physics</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Erwin_Schrödinger" number="1" tag="AGENT-1" type="name">Erwin Schrödinger</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-1" type="demonstrative">that city</reference>
					<reference entity="Erwin_Schrödinger" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Physics" number="5" tag="PATIENT-2" type="name">physics</reference>
				</references>
				<text>Erwin Schrödinger was born in Vienna and also died in that city. He worked in physics.</text>
				<template>AGENT-1 was born in PATIENT-1 and also died in PATIENT-1 . AGENT-1 worked in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Erwin_Schrödinger" number="1" tag="AGENT-1" type="name">Erwin Schrödinger</reference>
					<reference entity="Erwin_Schrödinger" number="2" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Physics" number="3" tag="PATIENT-2" type="name">physics</reference>
					<reference entity="Erwin_Schrödinger" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Erwin_Schrödinger" number="6" tag="AGENT-1" type="pronoun">he</reference>
					<reference entity="Vienna" number="7" tag="PATIENT-1" type="description">the same city</reference>
				</references>
				<text>Erwin Schrödinger devoted his career to physics. He was born in Vienna, and he died in the same city.</text>
				<template>AGENT-1 devoted AGENT-1 career to PATIENT-2 . AGENT-1 was born in PATIENT-1 , and AGENT-1 died in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="Erwin_Schrödinger" number="2" tag="AGENT-1" type="name">Erwin Schrödinger</reference>
					<reference entity="Physics" number="3" tag="PATIENT-2" type="name">physics</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-1" type="pronoun">It</reference>
					<reference entity="Erwin_Schrödinger" number="5" tag="AGENT-1" type="pronoun">his</reference>
				</references>
				<text>Vienna was the birthplace of Erwin Schrödinger, whose field was physics. It was also the place of his death.</text>
				<template>PATIENT-1 was the birthplace of AGENT-1 , whose field was PATIENT-2 . PATIENT-1 was also the place of AGENT-1 death .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Erwin_Schrödinger</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | Physics</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id8" size="3">
			<modifiedtripleset>
				<mtriple>Christiaan_Huygens | birthPlace | The_Hague</mtriple>
				<mtriple>The_Hague | country | Netherlands</mtriple>
				<mtriple>Christiaan_Huygens | discovery | Titan</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Christiaan_Huygens" number="1" tag="AGENT-1" type="name">Christiaan Huygens</reference>
					<reference entity="The_Hague" number="2" tag="BRIDGE-1" type="name">The Hague</reference>
					<reference entity="Netherlands" number="3" tag="PATIENT-1" type="description">the Netherlands</reference>
					<reference entity="Christiaan_Huygens" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Titan" number="5" tag="PATIENT-2" type="name">Titan</reference>
				</references>
				<text>Christiaan Huygens was born in The Hague in the Netherlands. He discovered Titan.</text>
				<template>AGENT-1 was born in BRIDGE-1 in PATIENT-1 . AGENT-1 discovered PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Christiaan_Huygens" number="1" tag="AGENT-1" type="name">Christiaan Huygens</reference>
					<reference entity="Titan" number="2" tag="PATIENT-2" type="name">Titan</reference>
					<reference entity="Christiaan_Huygens" number="3" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="The_Hague" number="4" tag="BRIDGE-1" type="name">The Hague</reference>
					<reference entity="The_Hague" number="5" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="Netherlands" number="6" tag="PATIENT-1" type="name">the Netherlands</reference>
				</references>
				<text>Christiaan Huygens discovered Titan. His birthplace was The Hague. The city is in the Netherlands.</text>
				<template>AGENT-1 discovered PATIENT-2 . AGENT-1 birthplace was BRIDGE-1 . BRIDGE-1 is in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Titan" number="1" tag="PATIENT-2" type="name">Titan</reference>
					<reference entity="Christiaan_Huygens" number="2" tag="AGENT-1" type="name">Christiaan Huygens</reference>
					<reference entity="Christiaan_Huygens" number="3" tag="AGENT-1" type="demonstrative">This astronomer</reference>
					<reference entity="The_Hague" number="4" tag="BRIDGE-1" type="name">The Hague</reference>
					<reference entity="Netherlands" number="5" tag="PATIENT-1" type="description">the Netherlands</reference>
				</references>
				<text>Titan was discovered by Christiaan Huygens. This astronomer came from The Hague, a city in the Netherlands.</text>
				<template>PATIENT-2 was discovered by AGENT-1 . AGENT-1 came from BRIDGE-1 , a city in PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Christiaan_Huygens</entity>
				<entity>BRIDGE-1 | The_Hague</entity>
				<entity>PATIENT-1 | Netherlands</entity>
				<entity>PATIENT-2 | Titan</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id9" size="3">
			<modifiedtripleset>
				<mtriple>Isaac_Newton | almaMater | University_of_Cambridge</mtriple>
				<mtriple>Isaac_Newton | deathYear | 1727</mtriple>
				<mtriple>Isaac_Newton | notableWork | Opticks</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Isaac_Newton" number="1" tag="AGENT-1" type="name">Isaac Newton</reference>
					<reference entity="University_of_Cambridge" number="2" tag="PATIENT-1" type="name">the University of Cambridge</reference>
					<reference entity="Isaac_Newton" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Opticks" number="4" tag="PATIENT-3" type="name">Opticks</reference>
					<reference entity="Isaac_Newton" number="5" tag="AGENT-1" type="name">Newton</reference>
					<reference entity="1727" number="6" tag="PATIENT-2" type="name">1727</reference>
				</references>
				<text>Isaac Newton studied at the University of Cambridge. He wrote Opticks. Newton died in 1727.</text>
				<template>AGENT-1 studied at PATIENT-1 . AGENT-1 wrote PATIENT-3 . AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Isaac_Newton" number="1" tag="AGENT-1" type="name">Isaac Newton</reference>
					<reference entity="Opticks" number="2" tag="PATIENT-3" type="name">Opticks</reference>
					<reference entity="Isaac_Newton" number="3" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="University_of_Cambridge" number="4" tag="PATIENT-1" type="name">the University of Cambridge</reference>
					<reference entity="Isaac_Newton" number="5" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="1727" number="6" tag="PATIENT-2" type="name">1727</reference>
				</references>
				<text>Isaac Newton, the author of Opticks, received his education at the University of Cambridge. He died in 1727.</text>
				<template>AGENT-1 , the author of PATIENT-3 , received AGENT-1 education at PATIENT-1 . AGENT-1 died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Opticks" number="1" tag="PATIENT-3" type="name">Opticks</reference>
					<reference entity="Isaac_Newton" number="2" tag="AGENT-1" type="name">Isaac Newton</reference>
					<reference entity="University_of_Cambridge" number="3" tag="PATIENT-1" type="name">the University of Cambridge</reference>
					<reference entity="Isaac_Newton" number="4" tag="AGENT-1" type="description">The physicist</reference>
					<reference entity="1727" number="5" tag="PATIENT-2" type="name">1727</reference>
				</references>
				<text>Opticks is a book by Isaac Newton, who attended the University of Cambridge. The physicist lived until 1727.</text>
				<template>PATIENT-3 is a book by AGENT-1 , who attended PATIENT-1 . AGENT-1 lived until PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Isaac_Newton</entity>
				<entity>PATIENT-1 | University_of_Cambridge</entity>
				<entity>PATIENT-2 | 1727</entity>
				<entity>PATIENT-3 | Opticks</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id10" size="4">
			<modifiedtripleset>
				<mtriple>Charles_Darwin | birthPlace | Shrewsbury</mtriple>
				<mtriple>Shrewsbury | country | England</mtriple>
				<mtriple>Charles_Darwin | knownFor | Natural_selection</mtriple>
				<mtriple>Charles_Darwin | birthYear | 1809</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Charles_Darwin" number="1" tag="AGENT-1" type="name">Charles Darwin</reference>
					<reference entity="Shrewsbury" number="2" tag="BRIDGE-1" type="name">Shrewsbury</reference>
					<reference entity="1809" number="3" tag="PATIENT-3" type="name">1809</reference>
					<reference entity="Shrewsbury" number="4" tag="BRIDGE-1" type="description">The town</reference>
					<reference entity="England" number="5" tag="PATIENT-1" type="name">England</reference>
					<reference entity="Charles_Darwin" number="6" tag="AGENT-1" type="name">Darwin</reference>
					<reference entity="Natural_selection" number="7" tag="PATIENT-2" type="name">natural selection</reference>
				</references>
				<text>Charles Darwin was born in Shrewsbury in 1809. The town is in England. Darwin is known for the theory of natural selection.</text>
				<template>AGENT-1 was born in BRIDGE-1 in PATIENT-3 . BRIDGE-1 is in PATIENT-1 . AGENT-1 is known for the theory of PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Charles_Darwin" number="1" tag="AGENT-1" type="name">Charles Darwin</reference>
					<reference entity="Charles_Darwin" number="2" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Natural_selection" number="3" tag="PATIENT-2" type="name">natural selection</reference>
					<reference entity="Charles_Darwin" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="1809" number="5" tag="PATIENT-3" type="name">1809</reference>
					<reference entity="Shrewsbury" number="6" tag="BRIDGE-1" type="name">Shrewsbury</reference>
					<reference entity="England" number="7" tag="PATIENT-1" type="name">England</reference>
				</references>
				<text>Charles Darwin is known for his theory of natural selection. He was born in 1809 in Shrewsbury, England.</text>
				<template>AGENT-1 is known for AGENT-1 theory of PATIENT-2 . AGENT-1 was born in PATIENT-3 in BRIDGE-1 , PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Shrewsbury" number="1" tag="BRIDGE-1" type="name">Shrewsbury</reference>
					<reference entity="England" number="2" tag="PATIENT-1" type="name">England</reference>
					<reference entity="Charles_Darwin" number="3" tag="AGENT-1" type="name">Charles Darwin</reference>
					<reference entity="Charles_Darwin" number="4" tag="AGENT-1" type="description">The naturalist</reference>
					<reference entity="1809" number="5" tag="PATIENT-3" type="name">1809</reference>
					<reference entity="Charles_Darwin" number="6" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Natural_selection" number="7" tag="PATIENT-2" type="name">natural selection</reference>
				</references>
				<text>Shrewsbury in England is the home town of Charles Darwin. The naturalist was born in 1809. He became famous for the idea of natural selection.</text>
				<template>BRIDGE-1 in PATIENT-1 is the home town of AGENT-1 . AGENT-1 was born in PATIENT-3 . AGENT-1 became famous for the idea of PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Charles_Darwin</entity>
				<entity>BRIDGE-1 | Shrewsbury</entity>
				<entity>PATIENT-1 | England</entity>
				<entity>PATIENT-2 | Natural_selection</entity>
				<entity>PATIENT-3 | 1809</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id11" size="3">
			<modifiedtripleset>
				<mtriple>Gregor_Mendel | almaMater | University_of_Vienna</mtriple>
				<mtriple>Gregor_Mendel | deathPlace | Brno</mtriple>
				<mtriple>University_of_Vienna | city | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Gregor_Mendel" number="1" tag="AGENT-1" type="name">Gregor Mendel</reference>
					<reference entity="University_of_Vienna" number="2" tag="BRIDGE-1" type="name">the University of Vienna</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Gregor_Mendel" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Brno" number="5" tag="PATIENT-1" type="name">Brno</reference>
				</references>
				<text>Gregor Mendel studied at the University of Vienna in Vienna. He died in Brno.</text>
				<template>AGENT-1 studied at BRIDGE-1 in PATIENT-2 . AGENT-1 died in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Gregor_Mendel" number="1" tag="AGENT-1" type="name">Gregor Mendel</reference>
					<reference entity="Brno" number="2" tag="PATIENT-1" type="name">Brno</reference>
					<reference entity="Gregor_Mendel" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Gregor_Mendel" number="5" tag="AGENT-1" type="pronoun">he</reference>
					<reference entity="University_of_Vienna" number="6" tag="BRIDGE-1" type="name">the University of Vienna</reference>
				</references>
				<text>Gregor Mendel died in Brno. He had been a student in Vienna, where he attended the University of Vienna.</text>
				<template>AGENT-1 died in PATIENT-1 . AGENT-1 had been a student in PATIENT-2 , where AGENT-1 attended BRIDGE-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Gregor_Mendel" number="1" tag="AGENT-1" type="name">Gregor Mendel</reference>
					<reference entity="University_of_Vienna" number="2" tag="BRIDGE-1" type="name">the University of Vienna</reference>
					<reference entity="University_of_Vienna" number="3" tag="BRIDGE-1" type="demonstrative">This university</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Gregor_Mendel" number="5" tag="AGENT-1" type="description">The scientist</reference>
					<reference entity="Brno" number="6" tag="PATIENT-1" type="name">Brno</reference>
				</references>
				<text>Gregor Mendel attended the University of Vienna. This university is based in Vienna. The scientist died in Brno.</text>
				<template>AGENT-1 attended BRIDGE-1 . BRIDGE-1 is based in PATIENT-2 . AGENT-1 died in PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Gregor_Mendel</entity>
				<entity>BRIDGE-1 | University_of_Vienna</entity>
				<entity>PATIENT-1 | Brno</entity>
				<entity>PATIENT-2 | Vienna</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id12" size="3">
			<modifiedtripleset>
				<mtriple>Galileo_Galilei | birthPlace | Pisa</mtriple>
				<mtriple>Pisa | country | Italy</mtriple>
				<mtriple>Galileo_Galilei | discovery | Ganymede</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Galileo_Galilei" number="1" tag="AGENT-1" type="name">Galileo Galilei</reference>
					<reference entity="Pisa" number="2" tag="BRIDGE-1" type="name">Pisa</reference>
					<reference entity="Italy" number="3" tag="PATIENT-1" type="name">Italy</reference>
					<reference entity="Galileo_Galilei" number="4" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Ganymede" number="5" tag="PATIENT-2" type="name">Ganymede</reference>
				</references>
				<text>Galileo Galilei was born in Pisa, Italy. He discovered Ganymede.</text>
				<template>AGENT-1 was born in BRIDGE-1 , PATIENT-1 . AGENT-1 discovered PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Galileo_Galilei" number="1" tag="AGENT-1" type="name">Galileo Galilei</reference>
					<reference entity="Ganymede" number="2" tag="PATIENT-2" type="name">Ganymede</reference>
					<reference entity="Galileo_Galilei" number="3" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Galileo_Galilei" number="4" tag="AGENT-1" type="description">The astronomer</reference>
					<reference entity="Pisa" number="5" tag="BRIDGE-1" type="name">Pisa</reference>
					<reference entity="Italy" number="6" tag="PATIENT-1" type="name">Italy</reference>
				</references>
				<text>Galileo Galilei discovered Ganymede with his telescope. The astronomer was a native of Pisa in Italy.</text>
				<template>AGENT-1 discovered PATIENT-2 with AGENT-1 telescope . AGENT-1 was a native of BRIDGE-1 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Pisa" number="1" tag="BRIDGE-1" type="name">Pisa</reference>
					<reference entity="Italy" number="2" tag="PATIENT-1" type="name">Italy</reference>
					<reference entity="Galileo_Galilei" number="3" tag="AGENT-1" type="name">Galileo Galilei</reference>
					<reference entity="Pisa" number="4" tag="BRIDGE-1" type="demonstrative">this city</reference>
					<reference entity="Galileo_Galilei" number="5" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Ganymede" number="6" tag="PATIENT-2" type="name">Ganymede</reference>
				</references>
				<text>Pisa is a city in Italy. Galileo Galilei was born in this city. His discoveries include Ganymede.</text>
				<template>BRIDGE-1 is a city in PATIENT-1 . AGENT-1 was born in BRIDGE-1 . AGENT-1 discoveries include PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Galileo_Galilei</entity>
				<entity>BRIDGE-1 | Pisa</entity>
				<entity>PATIENT-1 | Italy</entity>
				<entity>PATIENT-2 | Ganymede</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id13" size="3">
			<modifiedtripleset>
				<mtriple>Pierre_Curie | deathPlace | Paris</mtriple>
				<mtriple>Pierre_Curie | deathYear | 1906</mtriple>
				<mtriple>Pierre_Curie | spouse | Marie_Curie</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Pierre_Curie" number="1" tag="AGENT-1" type="name">Pierre Curie</reference>
					<reference entity="Marie_Curie" number="2" tag="PATIENT-3" type="name">Marie Curie</reference>
					<reference entity="Pierre_Curie" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Paris" number="4" tag="PATIENT-1" type="name">Paris</reference>
					<reference entity="1906" number="5" tag="PATIENT-2" type="name">1906</reference>
				</references>
				<text>Pierre Curie was the husband of Marie Curie. He died in Paris in 1906.</text>
				<template>AGENT-1 was the husband of PATIENT-3 . AGENT-1 died in PATIENT-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Marie_Curie" number="1" tag="PATIENT-3" type="name">Marie Curie</reference>
					<reference entity="Pierre_Curie" number="2" tag="AGENT-1" type="name">Pierre Curie</reference>
					<reference entity="Marie_Curie" number="3" tag="PATIENT-3" type="pronoun">She</reference>
					<reference entity="Pierre_Curie" number="4" tag="AGENT-1" type="pronoun">him</reference>
					<reference entity="1906" number="5" tag="PATIENT-2" type="name">1906</reference>
					<reference entity="Pierre_Curie" number="6" tag="AGENT-1" type="pronoun">he</reference>
					<reference entity="Paris" number="7" tag="PATIENT-1" type="name">Paris</reference>
				</references>
				<text>Marie Curie was married to Pierre Curie. She lost him in 1906, when he died in Paris.</text>
				<template>PATIENT-3 was married to AGENT-1 . PATIENT-3 lost AGENT-1 in PATIENT-2 , when AGENT-1 died in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Pierre_Curie" number="1" tag="AGENT-1" type="name">Pierre Curie</reference>
					<reference entity="Paris" number="2" tag="PATIENT-1" type="name">Paris</reference>
					<reference entity="1906" number="3" tag="PATIENT-2" type="name">1906</reference>
					<reference entity="Pierre_Curie" number="4" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Marie_Curie" number="5" tag="PATIENT-3" type="name">Marie Curie</reference>
				</references>
				<text>Pierre Curie died in Paris in 1906. His wife was Marie Curie.</text>
				<template>AGENT-1 died in PATIENT-1 in PATIENT-2 . AGENT-1 wife was PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Pierre_Curie</entity>
				<entity>PATIENT-1 | Paris</entity>
				<entity>PATIENT-2 | 1906</entity>
				<entity>PATIENT-3 | Marie_Curie</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id14" size="3">
			<modifiedtripleset>
				<mtriple>Johannes_Kepler | deathPlace | Regensburg</mtriple>
				<mtriple>Regensburg | river | Danube</mtriple>
				<mtriple>Johannes_Kepler | field | Astronomy</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Johannes_Kepler" number="1" tag="AGENT-1" type="name">Johannes Kepler</reference>
					<reference entity="Astronomy" number="2" tag="PATIENT-2" type="name">astronomy</reference>
					<reference entity="Johannes_Kepler" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Regensburg" number="4" tag="BRIDGE-1" type="name">Regensburg</reference>
					<reference entity="Regensburg" number="5" tag="BRIDGE-1" type="description">The city</reference>
					<reference entity="Danube" number="6" tag="PATIENT-1" type="name">the Danube</reference>
				</references>
				<text>Johannes Kepler worked in astronomy. He died in Regensburg. The city stands on the Danube.</text>
				<template>AGENT-1 worked in PATIENT-2 . AGENT-1 died in BRIDGE-1 . BRIDGE-1 stands on PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Johannes_Kepler" number="1" tag="AGENT-1" type="name">Johannes Kepler</reference>
					<reference entity="Regensburg" number="2" tag="BRIDGE-1" type="name">Regensburg</reference>
					<reference entity="Danube" number="3" tag="PATIENT-1" type="description">the Danube</reference>
					<reference entity="Johannes_Kepler" number="4" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Astronomy" number="5" tag="PATIENT-2" type="name">astronomy</reference>
				</references>
				<text>Johannes Kepler died in Regensburg on the Danube. His field was astronomy.</text>
				<template>AGENT-1 died in BRIDGE-1 on PATIENT-1 . AGENT-1 field was PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Johannes_Kepler" number="1" tag="AGENT-1" type="name">Johannes Kepler</reference>
					<reference entity="Johannes_Kepler" number="2" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Astronomy" number="3" tag="PATIENT-2" type="name">astronomy</reference>
					<reference entity="Regensburg" number="4" tag="BRIDGE-1" type="name">Regensburg</reference>
					<reference entity="Danube" number="5" tag="PATIENT-1" type="name">The Danube</reference>
					<reference entity="Regensburg" number="6" tag="BRIDGE-1" type="demonstrative">that city</reference>
				</references>
				<text>Johannes Kepler, known for his work in astronomy, died in Regensburg. The Danube flows through that city.</text>
				<template>AGENT-1 , known for AGENT-1 work in PATIENT-2 , died in BRIDGE-1 . PATIENT-1 flows through BRIDGE-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Johannes_Kepler</entity>
				<entity>BRIDGE-1 | Regensburg</entity>
				<entity>PATIENT-1 | Danube</entity>
				<entity>PATIENT-2 | Astronomy</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
