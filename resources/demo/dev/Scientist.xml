<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Scientist" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Marie_Curie | discovery | Polonium</mtriple>
				<mtriple>Marie_Curie | award | Nobel_Prize_in_Physics</mtriple>
				<mtriple>Marie_Curie | deathYear | 1934</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Polonium" number="2" tag="PATIENT-1" type="name">polonium</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Nobel_Prize_in_Physics" number="4" tag="PATIENT-2" type="name">the Nobel Prize in Physics</reference>
					<reference entity="Marie_Curie" number="5" tag="AGENT-1" type="name">Curie</reference>
					<reference entity="1934" number="6" tag="PATIENT-3" type="name">1934</reference>
				</references>
				<text>Marie Curie discovered polonium. She was awarded the Nobel Prize in Physics. Curie died in 1934.</text>
				<template>AGENT-1 discovered PATIENT-1 . AGENT-1 was awarded PATIENT-2 . AGENT-1 died in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Nobel_Prize_in_Physics" number="2" tag="PATIENT-2" type="name">the Nobel Prize in Physics</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="pronoun">her</reference>
					<reference entity="Polonium" number="4" tag="PATIENT-1" type="name">polonium</reference>
					<reference entity="Marie_Curie" number="5" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="1934" number="6" tag="PATIENT-3" type="name">1934</reference>
				</references>
				<text>Marie Curie won the Nobel Prize in Physics, and her discoveries include polonium. She lived until 1934.</text>
				<template>AGENT-1 won PATIENT-2 , and AGENT-1 discoveries include PATIENT-1 . AGENT-1 lived until PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Polonium" number="1" tag="PATIENT-1" type="name">Polonium</reference>
					<reference entity="Marie_Curie" number="2" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Nobel_Prize_in_Physics" number="3" tag="PATIENT-2" type="name">the Nobel Prize in Physics</reference>
					<reference entity="Marie_Curie" number="4" tag="AGENT-1" type="demonstrative">This scientist</reference>
					<reference entity="1934" number="5" tag="PATIENT-3" type="name">1934</reference>
				</references>
				<text>Polonium was discovered by Marie Curie, a winner of the Nobel Prize in Physics. This scientist died in 1934.</text>
				<template>PATIENT-1 was discovered by AGENT-1 , a winner of PATIENT-2 . AGENT-1 died in PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Marie_Curie</entity>
				<entity>PATIENT-1 | Polonium</entity>
				<entity>PATIENT-2 | Nobel_Prize_in_Physics</entity>
				<entity>PATIENT-3 | 1934</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Ludwig_Boltzmann | almaMater | University_of_Vienna</mtriple>
				<mtriple>Ludwig_Boltzmann | deathPlace | Duino</mtriple>
				<mtriple>Duino | country | Italy</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Ludwig_Boltzmann" number="1" tag="AGENT-1" type="name">Ludwig Boltzmann</reference>
					<reference entity="University_of_Vienna" number="2" tag="PATIENT-1" type="name">the University of Vienna</reference>
					<reference entity="Ludwig_Boltzmann" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Duino" number="4" tag="BRIDGE-1" type="name">Duino</reference>
					<reference entity="Duino" number="5" tag="BRIDGE-1" type="description">The village</reference>
					<reference entity="Italy" number="6" tag="PATIENT-2" type="name">Italy</reference>
				</references>
				<text>Ludwig Boltzmann studied at the University of Vienna. He died in Duino. The village is now in Italy.</text>
				<template>AGENT-1 studied at PATIENT-1 . AGENT-1 died in BRIDGE-1 . BRIDGE-1 is now in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Ludwig_Boltzmann" number="1" tag="AGENT-1" type="name">Ludwig Boltzmann</reference>
					<reference entity="Ludwig_Boltzmann" number="2" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="University_of_Vienna" number="3" tag="PATIENT-1" type="name">the University of Vienna</reference>
					<reference entity="Duino" number="4" tag="BRIDGE-1" type="name">Duino</reference>
					<reference entity="Italy" number="5" tag="PATIENT-2" type="name">Italy</reference>
				</references>
				<text>Ludwig Boltzmann earned his doctorate at the University of Vienna and died in Duino, which now belongs to Italy.</text>
				<template>AGENT-1 earned AGENT-1 doctorate at PATIENT-1 and died in BRIDGE-1 , which now belongs to PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Ludwig_Boltzmann" number="1" tag="AGENT-1" type="name">Ludwig Boltzmann</reference>
					<reference entity="Duino" number="2" tag="BRIDGE-1" type="name">Duino</reference>
					<reference entity="Italy" number="3" tag="PATIENT-2" type="name">Italy</reference>
					<reference entity="Ludwig_Boltzmann" number="4" tag="AGENT-1" type="description">The physicist</reference>
					<reference entity="University_of_Vienna" number="5" tag="PATIENT-1" type="name">the University of Vienna</reference>
				</references>
				<text>Ludwig Boltzmann died in Duino, in present-day Italy. The physicist was a graduate of the University of Vienna.</text>
				<template>AGENT-1 died in BRIDGE-1 , in present-day PATIENT-2 . AGENT-1 was a graduate of PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Ludwig_Boltzmann</entity>
				<entity>PATIENT-1 | University_of_Vienna</entity>
				<entity>BRIDGE-1 | Duino</entity>
				<entity>PATIENT-2 | Italy</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Lise_Meitner | workplace | Berlin</mtriple>
				<mtriple>Lise_Meitner | colleague | Otto_Hahn</mtriple>
				<mtriple>Berlin | country | Germany</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Lise_Meitner" number="1" tag="AGENT-1" type="name">Lise Meitner</reference>
					<reference entity="Berlin" number="2" tag="BRIDGE-1" type="name">Berlin</reference>
					<reference entity="Germany" number="3" tag="PATIENT-2" type="name">Germany</reference>
					<reference entity="Lise_Meitner" number="4" tag="AGENT-1" type="pronoun">Her</reference>
					<reference entity="Otto_Hahn" number="5" tag="PATIENT-1" type="name">Otto Hahn</reference>
				</references>
				<text>Lise Meitner worked in Berlin, Germany. Her colleague was Otto Hahn.</text>
				<template>AGENT-1 worked in BRIDGE-1 , PATIENT-2 . AGENT-1 colleague was PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Lise_Meitner" number="1" tag="AGENT-1" type="name">Lise Meitner</reference>
					<reference entity="Otto_Hahn" number="2" tag="PATIENT-1" type="name">Otto Hahn</reference>
					<reference entity="Lise_Meitner" number="3" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Lise_Meitner" number="4" tag="AGENT-1" type="pronoun">her</reference>
					<reference entity="Berlin" number="5" tag="BRIDGE-1" type="name">Berlin</reference>
					<reference entity="Berlin" number="6" tag="BRIDGE-1" type="demonstrative">This city</reference>
					<reference entity="Germany" number="7" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>Lise Meitner worked with Otto Hahn. She had her laboratory in Berlin. This city is in Germany.</text>
				<template>AGENT-1 worked with PATIENT-1 . AGENT-1 had AGENT-1 laboratory in BRIDGE-1 . BRIDGE-1 is in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Otto_Hahn" number="1" tag="PATIENT-1" type="name">Otto Hahn</reference>
					<reference entity="Lise_Meitner" number="2" tag="AGENT-1" type="name">Lise Meitner</reference>
					<reference entity="Lise_Meitner" number="3" tag="AGENT-1" type="description">The physicist</reference>
					<reference entity="Otto_Hahn" number="4" tag="PATIENT-1" type="pronoun">him</reference>
					<reference entity="Berlin" number="5" tag="BRIDGE-1" type="name">Berlin</reference>
					<reference entity="Germany" number="6" tag="PATIENT-2" type="name">Germany</reference>
				</references>
				<text>Otto Hahn was a colleague of Lise Meitner. The physicist worked with him in Berlin in Germany.</text>
				<template>PATIENT-1 was a colleague of AGENT-1 . AGENT-1 worked with PATIENT-1 in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Lise_Meitner</entity>
				<entity>BRIDGE-1 | Berlin</entity>
				<entity>PATIENT-1 | Otto_Hahn</entity>
				<entity>PATIENT-2 | Germany</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
