<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Scientist" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Marie_Curie | child | Irène_Joliot-Curie</mtriple>
				<mtriple>Marie_Curie | burialPlace | Panthéon</mtriple>
				<mtriple>Panthéon | city | Paris</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Irène_Joliot-Curie" number="2" tag="PATIENT-1" type="name">Irène Joliot-Curie</reference>
					<reference entity="Marie_Curie" number="3" tag="AGENT-1" type="pronoun">She</reference>
					<reference entity="Panthéon" number="4" tag="BRIDGE-1" type="name">the Panthéon</reference>
					<reference entity="Paris" number="5" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>Marie Curie was the mother of Irène Joliot-Curie. She is buried in the Panthéon in Paris.</text>
				<template>AGENT-1 was the mother of PATIENT-1 . AGENT-1 is buried in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Panthéon" number="2" tag="BRIDGE-1" type="name">the Panthéon</reference>
					<reference entity="Panthéon" number="3" tag="BRIDGE-1" type="demonstrative">This monument</reference>
					<reference entity="Paris" number="4" tag="PATIENT-2" type="name">Paris</reference>
					<reference entity="Marie_Curie" number="5" tag="AGENT-1" type="name">Curie</reference>
					<reference entity="Irène_Joliot-Curie" number="6" tag="PATIENT-1" type="name">Irène Joliot-Curie</reference>
				</references>
				<text>Marie Curie lies in the Panthéon. This monument stands in Paris. Curie had a daughter, Irène Joliot-Curie.</text>
				<template>AGENT-1 lies in BRIDGE-1 . BRIDGE-1 stands in PATIENT-2 . AGENT-1 had a daughter , PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Marie_Curie" number="1" tag="AGENT-1" type="name">Marie Curie</reference>
					<reference entity="Marie_Curie" number="2" tag="AGENT-1" type="pronoun">her</reference>
					<reference entity="Panthéon" number="3" tag="BRIDGE-1" type="name">the Panthéon</reference>
					<reference entity="Paris" number="4" tag="PATIENT-2" type="name">Paris</reference>
					<reference entity="Irène_Joliot-Curie" number="5" tag="PATIENT-1" type="name">Irène Joliot-Curie</reference>
					<reference entity="Marie_Curie" number="6" tag="AGENT-1" type="pronoun">her</reference>
				</references>
				<text>Marie Curie has her tomb in the Panthéon in Paris. Irène Joliot-Curie was her daughter.</text>
				<template>AGENT-1 has AGENT-1 tomb in BRIDGE-1 in PATIENT-2 . PATIENT-1 was AGENT-1 daughter .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Marie_Curie</entity>
				<entity>PATIENT-1 | Irène_Joliot-Curie</entity>
				<entity>BRIDGE-1 | Panthéon</entity>
				<entity>PATIENT-2 | Paris</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Erwin_Schrödinger | award | Nobel_Prize_in_Physics</mtriple>
				<mtriple>Erwin_Schrödinger | workplace | Dublin</mtriple>
				<mtriple>Erwin_Schrödinger | workplace | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Erwin_Schrödinger" number="1" tag="AGENT-1" type="name">Erwin Schrödinger</reference>
					<reference entity="Nobel_Prize_in_Physics" number="2" tag="PATIENT-1" type="name">the Nobel Prize in Physics</reference>
					<reference entity="Erwin_Schrödinger" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Dublin" number="4" tag="PATIENT-2" type="name">Dublin</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-3" type="name">Vienna</reference>
				</references>
				<text>Erwin Schrödinger won the Nobel Prize in Physics. He worked in Dublin and in Vienna.</text>
				<template>AGENT-1 won PATIENT-1 . AGENT-1 worked in PATIENT-2 and in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Erwin_Schrödinger" number="1" tag="AGENT-1" type="name">Erwin Schrödinger</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-3" type="name">Vienna</reference>
					<reference entity="Dublin" number="3" tag="PATIENT-2" type="name">Dublin</reference>
					<reference entity="Erwin_Schrödinger" number="4" tag="AGENT-1" type="pronoun">His</reference>
					<reference entity="Nobel_Prize_in_Physics" number="5" tag="PATIENT-1" type="name">the Nobel Prize in Physics</reference>
				</references>
				<text>Erwin Schrödinger held posts in Vienna and Dublin. His honours include the Nobel Prize in Physics.</text>
				<template>AGENT-1 held posts in PATIENT-3 and PATIENT-2 . AGENT-1 honours include PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Nobel_Prize_in_Physics" number="1" tag="PATIENT-1" type="name">The Nobel Prize in Physics</reference>
					<reference entity="Erwin_Schrödinger" number="2" tag="AGENT-1" type="name">Erwin Schrödinger</reference>
					<reference entity="Erwin_Schrödinger" number="3" tag="AGENT-1" type="description">The physicist</reference>
					<reference entity="Dublin" number="4" tag="PATIENT-2" type="name">Dublin</reference>
					<reference entity="Erwin_Schrödinger" number="5" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-3" type="name">Vienna</reference>
				</references>
				<text>The Nobel Prize in Physics was awarded to Erwin Schrödinger. The physicist worked in Dublin. He also taught in Vienna.</text>
				<template>PATIENT-1 was awarded to AGENT-1 . AGENT-1 worked in PATIENT-2 . AGENT-1 also taught in PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Erwin_Schrödinger</entity>
				<entity>PATIENT-1 | Nobel_Prize_in_Physics</entity>
				<entity>PATIENT-2 | Dublin</entity>
				<entity>PATIENT-3 | Vienna</entity>
			</entitymap>
		</entry>
		<entry category="Scientist" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Christiaan_Huygens | almaMater | Leiden_University</mtriple>
				<mtriple>Leiden_University | country | Netherlands</mtriple>
				<mtriple>Christiaan_Huygens | invention | Pendulum_clock</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Christiaan_Huygens" number="1" tag="AGENT-1" type="name">Christiaan Huygens</reference>
					<reference entity="Leiden_University" number="2" tag="BRIDGE-1" type="name">Leiden University</reference>
					<reference entity="Leiden_University" number="3" tag="BRIDGE-1" type="description">The university</reference>
					<reference entity="Netherlands" number="4" tag="PATIENT-1" type="description">the Netherlands</reference>
					<reference entity="Christiaan_Huygens" number="5" tag="AGENT-1" type="name">Huygens</reference>
					<reference entity="Pendulum_clock" number="6" tag="PATIENT-2" type="name">the pendulum clock</reference>
				</references>
				<text>Christiaan Huygens studied at Leiden University. The university is in the Netherlands. Huygens invented the pendulum clock.</text>
				<template>AGENT-1 studied at BRIDGE-1 . BRIDGE-1 is in PATIENT-1 . AGENT-1 invented PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Christiaan_Huygens" number="1" tag="AGENT-1" type="name">Christiaan Huygens</reference>
					<reference entity="Pendulum_clock" number="2" tag="PATIENT-2" type="name">the pendulum clock</reference>
					<reference entity="Christiaan_Huygens" number="3" tag="AGENT-1" type="pronoun">He</reference>
					<reference entity="Christiaan_Huygens" number="4" tag="AGENT-1" type="pronoun">his</reference>
					<reference entity="Leiden_University" number="5" tag="BRIDGE-1" type="name">Leiden University</reference>
					<reference entity="Netherlands" number="6" tag="PATIENT-1" type="name">the Netherlands</reference>
				</references>
				<text>Christiaan Huygens invented the pendulum clock. He received his education at Leiden University in the Netherlands.</text>
				<template>AGENT-1 invented PATIENT-2 . AGENT-1 received AGENT-1 education at BRIDGE-1 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Pendulum_clock" number="1" tag="PATIENT-2" type="name">The pendulum clock</reference>
					<reference entity="Christiaan_Huygens" number="2" tag="AGENT-1" type="name">Christiaan Huygens</reference>
					<reference entity="Christiaan_Huygens" number="3" tag="AGENT-1" type="demonstrative">This scientist</reference>
					<reference entity="Leiden_University" number="4" tag="BRIDGE-1" type="name">Leiden University</reference>
					<reference entity="Netherlands" number="5" tag="PATIENT-1" type="name">the Netherlands</reference>
				</references>
				<text>The pendulum clock was invented by Christiaan Huygens. This scientist attended Leiden University in the Netherlands.</text>
				<template>PATIENT-2 was invented by AGENT-1 . AGENT-1 attended BRIDGE-1 in PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Christiaan_Huygens</entity>
				<entity>BRIDGE-1 | Leiden_University</entity>
				<entity>PATIENT-1 | Netherlands</entity>
				<entity>PATIENT-2 | Pendulum_clock</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
