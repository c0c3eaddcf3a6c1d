<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Painting" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Mona_Lisa | sitter | Lisa_del_Giocondo</mtriple>
				<mtriple>Lisa_del_Giocondo | birthPlace | Florence</mtriple>
				<mtriple>Mona_Lisa | city | Paris</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Mona_Lisa" number="1" tag="AGENT-1" type="name">The Mona Lisa</reference>
					<reference entity="Lisa_del_Giocondo" number="2" tag="BRIDGE-1" type="name">Lisa del Giocondo</reference>
					<reference entity="Florence" number="3" tag="PATIENT-1" type="name">Florence</reference>
					<reference entity="Mona_Lisa" number="4" tag="AGENT-1" type="description">The painting</reference>
					<reference entity="Paris" number="5" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>The Mona Lisa portrays Lisa del Giocondo, who was born in Florence. The painting hangs in Paris.</text>
				<template>AGENT-1 portrays BRIDGE-1 , who was born in PATIENT-1 . AGENT-1 hangs in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Lisa_del_Giocondo" number="1" tag="BRIDGE-1" type="name">Lisa del Giocondo</reference>
					<reference entity="Florence" number="2" tag="PATIENT-1" type="name">Florence</reference>
					<reference entity="Lisa_del_Giocondo" number="3" tag="BRIDGE-1" type="pronoun">She</reference>
					<reference entity="Mona_Lisa" number="4" tag="AGENT-1" type="name">the Mona Lisa</reference>
					<reference entity="Mona_Lisa" number="5" tag="AGENT-1" type="demonstrative">This portrait</reference>
					<reference entity="Paris" number="6" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>Lisa del Giocondo was born in Florence. She sat for the Mona Lisa. This portrait is now in Paris.</text>
				<template>BRIDGE-1 was born in PATIENT-1 . BRIDGE-1 sat for AGENT-1 . AGENT-1 is now in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Mona_Lisa" number="1" tag="AGENT-1" type="name">The Mona Lisa</reference>
					<reference entity="Paris" number="2" tag="PATIENT-2" type="name">Paris</reference>
					<reference entity="Mona_Lisa" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Lisa_del_Giocondo" number="4" tag="BRIDGE-1" type="name">Lisa del Giocondo</reference>
					<reference entity="Florence" number="5" tag="PATIENT-1" type="name">Florence</reference>
				</references>
				<text>The Mona Lisa is kept in Paris. It shows Lisa del Giocondo, a native of Florence.</text>
				<template>AGENT-1 is kept in PATIENT-2 . AGENT-1 shows BRIDGE-1 , a native of PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Mona_Lisa</entity>
				<entity>BRIDGE-1 | Lisa_del_Giocondo</entity>
				<entity>PATIENT-1 | Florence</entity>
				<entity>PATIENT-2 | Paris</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>The_Peasant_Wedding | painter | Pieter_Bruegel_the_Elder</mtriple>
				<mtriple>The_Peasant_Wedding | city | Vienna</mtriple>
				<mtriple>Pieter_Bruegel_the_Elder | deathPlace | Brussels</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Peasant_Wedding" number="1" tag="AGENT-1" type="name">The Peasant Wedding</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="The_Peasant_Wedding" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Pieter_Bruegel_the_Elder" number="4" tag="BRIDGE-1" type="name">Pieter Bruegel the Elder</reference>
					<reference entity="Brussels" number="5" tag="PATIENT-2" type="name">Brussels</reference>
				</references>
				<text>The Peasant Wedding hangs in Vienna. It is by Pieter Bruegel the Elder, who died in Brussels.</text>
				<template>AGENT-1 hangs in PATIENT-1 . AGENT-1 is by BRIDGE-1 , who died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Pieter_Bruegel_the_Elder" number="1" tag="BRIDGE-1" type="name">Pieter Bruegel the Elder</reference>
					<reference entity="The_Peasant_Wedding" number="2" tag="AGENT-1" type="name">The Peasant Wedding</reference>
					<reference entity="Pieter_Bruegel_the_Elder" number="3" tag="BRIDGE-1" type="pronoun">He</reference>
					<reference entity="Brussels" number="4" tag="PATIENT-2" type="name">Brussels</reference>
					<reference entity="The_Peasant_Wedding" number="5" tag="AGENT-1" type="description">The panel</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-1" type="name">Vienna</reference>
				</references>
				<text>Pieter Bruegel the Elder painted The Peasant Wedding. He died in Brussels. The panel is now in Vienna.</text>
				<template>BRIDGE-1 painted AGENT-1 . BRIDGE-1 died in PATIENT-2 . AGENT-1 is now in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-1" type="name">Vienna</reference>
					<reference entity="The_Peasant_Wedding" number="2" tag="AGENT-1" type="name">The Peasant Wedding</reference>
					<reference entity="The_Peasant_Wedding" number="3" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Pieter_Bruegel_the_Elder" number="4" tag="BRIDGE-1" type="name">Pieter Bruegel the Elder</reference>
					<reference entity="Pieter_Bruegel_the_Elder" number="5" tag="BRIDGE-1" type="description">The artist</reference>
					<reference entity="Brussels" number="6" tag="PATIENT-2" type="name">Brussels</reference>
				</references>
				<text>Vienna is home to The Peasant Wedding. Its painter was Pieter Bruegel the Elder. The artist died in Brussels.</text>
				<template>PATIENT-1 is home to AGENT-1 . AGENT-1 painter was BRIDGE-1 . BRIDGE-1 died in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Peasant_Wedding</entity>
				<entity>BRIDGE-1 | Pieter_Bruegel_the_Elder</entity>
				<entity>PATIENT-1 | Vienna</entity>
				<entity>PATIENT-2 | Brussels</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Death_and_Life | painter | Gustav_Klimt</mtriple>
				<mtriple>Death_and_Life | museum | Leopold_Museum</mtriple>
				<mtriple>Leopold_Museum | city | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Death_and_Life" number="1" tag="AGENT-1" type="name">Death and Life</reference>
					<reference entity="Gustav_Klimt" number="2" tag="PATIENT-1" type="name">Gustav Klimt</reference>
					<reference entity="Death_and_Life" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Leopold_Museum" number="4" tag="BRIDGE-1" type="name">the Leopold Museum</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Death and Life is a painting by Gustav Klimt. It is displayed in the Leopold Museum in Vienna.</text>
				<template>AGENT-1 is a painting by PATIENT-1 . AGENT-1 is displayed in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Gustav_Klimt" number="1" tag="PATIENT-1" type="name">Gustav Klimt</reference>
					<reference entity="Death_and_Life" number="2" tag="AGENT-1" type="name">Death and Life</reference>
					<reference entity="Death_and_Life" number="3" tag="AGENT-1" type="demonstrative">This work</reference>
					<reference entity="Leopold_Museum" number="4" tag="BRIDGE-1" type="name">the Leopold Museum</reference>
					<reference entity="Leopold_Museum" number="5" tag="BRIDGE-1" type="description">The museum</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Gustav Klimt painted Death and Life. This work belongs to the Leopold Museum. The museum is in Vienna.</text>
				<template>PATIENT-1 painted AGENT-1 . AGENT-1 belongs to BRIDGE-1 . BRIDGE-1 is in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Leopold_Museum" number="1" tag="BRIDGE-1" type="name">The Leopold Museum</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Death_and_Life" number="3" tag="AGENT-1" type="name">Death and Life</reference>
					<reference entity="Leopold_Museum" number="4" tag="BRIDGE-1" type="pronoun">its</reference>
					<reference entity="Gustav_Klimt" number="5" tag="PATIENT-1" type="name">Gustav Klimt</reference>
					<reference entity="Death_and_Life" number="6" tag="AGENT-1" type="description">the picture</reference>
				</references>
				<text>The Leopold Museum in Vienna has Death and Life in its collection. Gustav Klimt painted the picture.</text>
				<template>BRIDGE-1 in PATIENT-2 has AGENT-1 in BRIDGE-1 collection . PATIENT-1 painted AGENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Death_and_Life</entity>
				<entity>PATIENT-1 | Gustav_Klimt</entity>
				<entity>BRIDGE-1 | Leopold_Museum</entity>
				<entity>PATIENT-2 | Vienna</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
