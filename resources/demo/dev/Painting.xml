<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Painting" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>The_Kiss | movement | Art_Nouveau</mtriple>
				<mtriple>The_Kiss | city | Vienna</mtriple>
				<mtriple>The_Kiss | completionYear | 1908</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Kiss" number="1" tag="AGENT-1" type="name">The Kiss</reference>
					<reference entity="Art_Nouveau" number="2" tag="PATIENT-1" type="name">Art Nouveau</reference>
					<reference entity="The_Kiss" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="1908" number="4" tag="PATIENT-3" type="name">1908</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>The Kiss is a work of Art Nouveau. It was finished in 1908 and hangs in Vienna.</text>
				<template>AGENT-1 is a work of PATIENT-1 . AGENT-1 was finished in PATIENT-3 and hangs in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="The_Kiss" number="2" tag="AGENT-1" type="name">The Kiss</reference>
					<reference entity="The_Kiss" number="3" tag="AGENT-1" type="description">The painting</reference>
					<reference entity="1908" number="4" tag="PATIENT-3" type="name">1908</reference>
					<reference entity="The_Kiss" number="5" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Art_Nouveau" number="6" tag="PATIENT-1" type="name">Art Nouveau</reference>
				</references>
				<text>Vienna is home to The Kiss. The painting was completed in 1908. Its style is Art Nouveau.</text>
				<template>PATIENT-2 is home to AGENT-1 . AGENT-1 was completed in PATIENT-3 . AGENT-1 style is PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="The_Kiss" number="1" tag="AGENT-1" type="name">The Kiss</reference>
					<reference entity="1908" number="2" tag="PATIENT-3" type="name">1908</reference>
					<reference entity="Vienna" number="3" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="The_Kiss" number="4" tag="AGENT-1" type="demonstrative">This picture</reference>
					<reference entity="Art_Nouveau" number="5" tag="PATIENT-1" type="name">Art Nouveau</reference>
				</references>
				<text>The Kiss, completed in 1908, is on display in Vienna. This picture is an example of Art Nouveau.</text>
				<template>AGENT-1 , completed in PATIENT-3 , is on display in PATIENT-2 . AGENT-1 is an example of PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Kiss</entity>
				<entity>PATIENT-1 | Art_Nouveau</entity>
				<entity>PATIENT-2 | Vienna</entity>
				<entity>PATIENT-3 | 1908</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>A_Burial_at_Ornans | painter | Gustave_Courbet</mtriple>
				<mtriple>A_Burial_at_Ornans | museum | Musée_d'Orsay</mtriple>
				<mtriple>Musée_d'Orsay | city | Paris</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="A_Burial_at_Ornans" number="1" tag="AGENT-1" type="description">A Burial at Ornans</reference>
					<reference entity="Gustave_Courbet" number="2" tag="PATIENT-1" type="name">Gustave Courbet</reference>
					<reference entity="A_Burial_at_Ornans" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Musée_d'Orsay" number="4" tag="BRIDGE-1" type="name">the Musée d'Orsay</reference>
					<reference entity="Paris" number="5" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>A Burial at Ornans was painted by Gustave Courbet. It hangs in the Musée d'Orsay in Paris.</text>
				<template>AGENT-1 was painted by PATIENT-1 . AGENT-1 hangs in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Gustave_Courbet" number="1" tag="PATIENT-1" type="name">Gustave Courbet</reference>
					<reference entity="A_Burial_at_Ornans" number="2" tag="AGENT-1" type="name">A Burial at Ornans</reference>
					<reference entity="A_Burial_at_Ornans" number="3" tag="AGENT-1" type="description">The canvas</reference>
					<reference entity="Musée_d'Orsay" number="4" tag="BRIDGE-1" type="name">the Musée d'Orsay</reference>
					<reference entity="Musée_d'Orsay" number="5" tag="BRIDGE-1" type="description">The museum</reference>
					<reference entity="Paris" number="6" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>Gustave Courbet painted A Burial at Ornans. The canvas belongs to the Musée d'Orsay. The museum is in Paris.</text>
				<template>PATIENT-1 painted AGENT-1 . AGENT-1 belongs to BRIDGE-1 . BRIDGE-1 is in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Musée_d'Orsay" number="1" tag="BRIDGE-1" type="name">The Musée d'Orsay</reference>
					<reference entity="Paris" number="2" tag="PATIENT-2" type="name">Paris</reference>
					<reference entity="A_Burial_at_Ornans" number="3" tag="AGENT-1" type="name">A Burial at Ornans</reference>
					<reference entity="Gustave_Courbet" number="4" tag="PATIENT-1" type="name">Gustave Courbet</reference>
					<reference entity="Musée_d'Orsay" number="5" tag="BRIDGE-1" type="pronoun">its</reference>
				</references>
				<text>The Musée d'Orsay in Paris counts A Burial at Ornans by Gustave Courbet among its paintings.</text>
				<template>BRIDGE-1 in PATIENT-2 counts AGENT-1 by PATIENT-1 among BRIDGE-1 paintings .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | A_Burial_at_Ornans</entity>
				<entity>PATIENT-1 | Gustave_Courbet</entity>
				<entity>BRIDGE-1 | Musée_d'Orsay</entity>
				<entity>PATIENT-2 | Paris</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>The_Milkmaid | painter | Johannes_Vermeer</mtriple>
				<mtriple>The_Milkmaid | museum | Rijksmuseum</mtriple>
				<mtriple>Johannes_Vermeer | deathPlace | Delft</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Milkmaid" number="1" tag="AGENT-1" type="name">The Milkmaid</reference>
					<reference entity="Rijksmuseum" number="2" tag="PATIENT-1" type="name">the Rijksmuseum</reference>
					<reference entity="The_Milkmaid" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Johannes_Vermeer" number="4" tag="BRIDGE-1" type="name">Johannes Vermeer</reference>
					<reference entity="Delft" number="5" tag="PATIENT-2" type="name">Delft</reference>
				</references>
				<text>The Milkmaid hangs in the Rijksmuseum. It was painted by Johannes Vermeer, who died in Delft.</text>
				<template>AGENT-1 hangs in PATIENT-1 . AGENT-1 was painted by BRIDGE-1 , who died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Johannes_Vermeer" number="1" tag="BRIDGE-1" type="name">Johannes Vermeer</reference>
					<reference entity="The_Milkmaid" number="2" tag="AGENT-1" type="name">The Milkmaid</reference>
					<reference entity="Johannes_Vermeer" number="3" tag="BRIDGE-1" type="pronoun">He</reference>
					<reference entity="Delft" number="4" tag="PATIENT-2" type="name">Delft</reference>
					<reference entity="The_Milkmaid" number="5" tag="AGENT-1" type="description">The picture</reference>
					<reference entity="Rijksmuseum" number="6" tag="PATIENT-1" type="name">the Rijksmuseum</reference>
				</references>
				<text>Johannes Vermeer painted The Milkmaid. He died in Delft. The picture is now in the Rijksmuseum.</text>
				<template>BRIDGE-1 painted AGENT-1 . BRIDGE-1 died in PATIENT-2 . AGENT-1 is now in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Rijksmuseum" number="1" tag="PATIENT-1" type="name">The Rijksmuseum</reference>
					<reference entity="The_Milkmaid" number="2" tag="AGENT-1" type="name">The Milkmaid</reference>
					<reference entity="Johannes_Vermeer" number="3" tag="BRIDGE-1" type="name">Johannes Vermeer</reference>
					<reference entity="Johannes_Vermeer" number="4" tag="BRIDGE-1" type="demonstrative">This painter</reference>
					<reference entity="Delft" number="5" tag="PATIENT-2" type="name">Delft</reference>
				</references>
				<text>The Rijksmuseum owns The Milkmaid, a work by Johannes Vermeer. This painter died in Delft.</text>
				<template>PATIENT-1 owns AGENT-1 , a work by BRIDGE-1 . BRIDGE-1 died in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Milkmaid</entity>
				<entity>BRIDGE-1 | Johannes_Vermeer</entity>
				<entity>PATIENT-1 | Rijksmuseum</entity>
				<entity>PATIENT-2 | Delft</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
