<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="Painting" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>The_Kiss | painter | Gustav_Klimt</mtriple>
				<mtriple>The_Kiss | museum | Belvedere</mtriple>
				<mtriple>Belvedere | city | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Kiss" number="1" tag="AGENT-1" type="name">The Kiss</reference>
					<reference entity="Gustav_Klimt" number="2" tag="PATIENT-1" type="name">Gustav Klimt</reference>
					<reference entity="The_Kiss" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Belvedere" number="4" tag="BRIDGE-1" type="name">the Belvedere</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>The Kiss was painted by Gustav Klimt. It hangs in the Belvedere in Vienna.</text>
				<template>AGENT-1 was painted by PATIENT-1 . AGENT-1 hangs in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Gustav_Klimt" number="1" tag="PATIENT-1" type="name">Gustav Klimt</reference>
					<reference entity="The_Kiss" number="2" tag="AGENT-1" type="name">The Kiss</reference>
					<reference entity="The_Kiss" number="3" tag="AGENT-1" type="description">The painting</reference>
					<reference entity="Belvedere" number="4" tag="BRIDGE-1" type="name">the Belvedere</reference>
					<reference entity="Belvedere" number="5" tag="BRIDGE-1" type="demonstrative">This museum</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Gustav Klimt painted The Kiss. The painting is kept in the Belvedere. This museum is in Vienna.</text>
				<template>PATIENT-1 painted AGENT-1 . AGENT-1 is kept in BRIDGE-1 . BRIDGE-1 is in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Belvedere" number="1" tag="BRIDGE-1" type="name">The Belvedere</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="The_Kiss" number="3" tag="AGENT-1" type="name">The Kiss</reference>
					<reference entity="The_Kiss" number="4" tag="AGENT-1" type="description">The work</reference>
					<reference entity="Gustav_Klimt" number="5" tag="PATIENT-1" type="name">Gustav Klimt</reference>
				</references>
				<text>The Belvedere in Vienna owns The Kiss. The work is by Gustav Klimt.</text>
				<template>BRIDGE-1 in PATIENT-2 owns AGENT-1 . AGENT-1 is by PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Kiss</entity>
				<entity>PATIENT-1 | Gustav_Klimt</entity>
				<entity>BRIDGE-1 | Belvedere</entity>
				<entity>PATIENT-2 | Vienna</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id2" size="4">
			<modifiedtripleset>
				<mtriple>Beethoven_Frieze | painter | Gustav_Klimt</mtriple>
				<mtriple>Beethoven_Frieze | year | 1902</mtriple>
				<mtriple>Beethoven_Frieze | city | Vienna</mtriple>
				<mtriple>Gustav_Klimt | deathPlace | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Beethoven_Frieze" number="1" tag="AGENT-1" type="name">The Beethoven Frieze</reference>
					<reference entity="Gustav_Klimt" number="2" tag="BRIDGE-1" type="name">Gustav Klimt</reference>
					<reference entity="1902" number="3" tag="PATIENT-1" type="name">1902</reference>
					<reference entity="Beethoven_Frieze" number="4" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Gustav_Klimt" number="6" tag="BRIDGE-1" type="description">The artist</reference>
					<reference entity="Vienna" number="7" tag="PATIENT-2" type="description">the same city</reference>
				</references>
				<text>The Beethoven Frieze was painted by Gustav Klimt in 1902. It is on show in Vienna. The artist died in the same city.</text>
				<template>AGENT-1 was painted by BRIDGE-1 in PATIENT-1 . AGENT-1 is on show in PATIENT-2 . BRIDGE-1 died in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Gustav_Klimt" number="1" tag="BRIDGE-1" type="name">Gustav Klimt</reference>
					<reference entity="Beethoven_Frieze" number="2" tag="AGENT-1" type="name">the Beethoven Frieze</reference>
					<reference entity="1902" number="3" tag="PATIENT-1" type="name">1902</reference>
					<reference entity="Gustav_Klimt" number="4" tag="BRIDGE-1" type="pronoun">He</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Beethoven_Frieze" number="6" tag="AGENT-1" type="description">the work</reference>
				</references>
				<text>Gustav Klimt made the Beethoven Frieze in 1902. He died in Vienna, where the work can be seen today.</text>
				<template>BRIDGE-1 made AGENT-1 in PATIENT-1 . BRIDGE-1 died in PATIENT-2 , where AGENT-1 can be seen today .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Beethoven_Frieze" number="2" tag="AGENT-1" type="name">the Beethoven Frieze</reference>
					<reference entity="1902" number="3" tag="PATIENT-1" type="name">1902</reference>
					<reference entity="Beethoven_Frieze" number="4" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Gustav_Klimt" number="5" tag="BRIDGE-1" type="name">Gustav Klimt</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="demonstrative">that city</reference>
				</references>
				<text>Vienna is home to the Beethoven Frieze, which dates from 1902. Its painter, Gustav Klimt, died in that city.</text>
				<template>PATIENT-2 is home to AGENT-1 , which dates from PATIENT-1 . AGENT-1 painter , BRIDGE-1 , died in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Beethoven_Frieze</entity>
				<entity>BRIDGE-1 | Gustav_Klimt</entity>
				<entity>PATIENT-1 | 1902</entity>
				<entity>PATIENT-2 | Vienna</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Mona_Lisa | painter | Leonardo_da_Vinci</mtriple>
				<mtriple>Mona_Lisa | museum | Louvre</mtriple>
				<mtriple>Louvre | city | Paris</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Mona_Lisa" number="1" tag="AGENT-1" type="name">The Mona Lisa</reference>
					<reference entity="Leonardo_da_Vinci" number="2" tag="PATIENT-1" type="name">Leonardo da Vinci</reference>
					<reference entity="Mona_Lisa" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Louvre" number="4" tag="BRIDGE-1" type="name">the Louvre</reference>
					<reference entity="Paris" number="5" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>The Mona Lisa was painted by Leonardo da Vinci. It hangs in the Louvre in Paris.</text>
				<template>AGENT-1 was painted by PATIENT-1 . AGENT-1 hangs in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Leonardo_da_Vinci" number="1" tag="PATIENT-1" type="name">Leonardo da Vinci</reference>
					<reference entity="Mona_Lisa" number="2" tag="AGENT-1" type="name">the Mona Lisa</reference>
					<reference entity="Mona_Lisa" number="3" tag="AGENT-1" type="demonstrative">This portrait</reference>
					<reference entity="Louvre" number="4" tag="BRIDGE-1" type="name">the Louvre</reference>
					<reference entity="Louvre" number="5" tag="BRIDGE-1" type="description">The museum</reference>
					<reference entity="Paris" number="6" tag="PATIENT-2" type="name">Paris</reference>
				</references>
				<text>Leonardo da Vinci painted the Mona Lisa. This portrait belongs to the Louvre. The museum is in Paris.</text>
				<template>PATIENT-1 painted AGENT-1 . AGENT-1 belongs to BRIDGE-1 . BRIDGE-1 is in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Mona_Lisa" number="1" tag="AGENT-1" type="name">The Mona Lisa</reference>
					<reference entity="Mona_Lisa" number="2" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Louvre" number="3" tag="BRIDGE-1" type="name">the Louvre</reference>
					<reference entity="Paris" number="4" tag="PATIENT-2" type="name">Paris</reference>
					<reference entity="Mona_Lisa" number="5" tag="AGENT-1" type="description">The painting</reference>
					<reference entity="Leonardo_da_Vinci" number="6" tag="PATIENT-1" type="name">Leonardo da Vinci</reference>
				</references>
				<text>The Mona Lisa has its home in the Louvre, Paris. The painting is the work of Leonardo da Vinci.</text>
				<template>AGENT-1 has AGENT-1 home in BRIDGE-1 , PATIENT-2 . AGENT-1 is the work of PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Mona_Lisa</entity>
				<entity>PATIENT-1 | Leonardo_da_Vinci</entity>
				<entity>BRIDGE-1 | Louvre</entity>
				<entity>PATIENT-2 | Paris</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id4" size="4">
			<modifiedtripleset>
				<mtriple>The_Night_Watch | painter | Rembrandt</mtriple>
				<mtriple>The_Night_Watch | year | 1642</mtriple>
				<mtriple>The_Night_Watch | museum | Rijksmuseum</mtriple>
				<mtriple>Rijksmuseum | city | Amsterdam</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Night_Watch" number="1" tag="AGENT-1" type="name">The Night Watch</reference>
					<reference entity="Rembrandt" number="2" tag="PATIENT-1" type="name">Rembrandt</reference>
					<reference entity="1642" number="3" tag="PATIENT-2" type="name">1642</reference>
					<reference entity="The_Night_Watch" number="4" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Rijksmuseum" number="5" tag="BRIDGE-1" type="name">the Rijksmuseum</reference>
					<reference entity="Amsterdam" number="6" tag="PATIENT-3" type="name">Amsterdam</reference>
				</references>
				<text>The Night Watch was painted by Rembrandt in 1642. It is kept in the Rijksmuseum in Amsterdam.</text>
				<template>AGENT-1 was painted by PATIENT-1 in PATIENT-2 . AGENT-1 is kept in BRIDGE-1 in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Rembrandt" number="1" tag="PATIENT-1" type="name">Rembrandt</reference>
					<reference entity="The_Night_Watch" number="2" tag="AGENT-1" type="name">The Night Watch</reference>
					<reference entity="1642" number="3" tag="PATIENT-2" type="name">1642</reference>
					<reference entity="The_Night_Watch" number="4" tag="AGENT-1" type="description">The canvas</reference>
					<reference entity="Rijksmuseum" number="5" tag="BRIDGE-1" type="name">the Rijksmuseum</reference>
					<reference entity="Rijksmuseum" number="6" tag="BRIDGE-1" type="description">The museum</reference>
					<reference entity="Amsterdam" number="7" tag="PATIENT-3" type="name">Amsterdam</reference>
				</references>
				<text>Rembrandt finished The Night Watch in 1642. The canvas hangs in the Rijksmuseum. The museum is in Amsterdam.</text>
				<template>PATIENT-1 finished AGENT-1 in PATIENT-2 . AGENT-1 hangs in BRIDGE-1 . BRIDGE-1 is in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Rijksmuseum" number="1" tag="BRIDGE-1" type="name">The Rijksmuseum</reference>
					<reference entity="Amsterdam" number="2" tag="PATIENT-3" type="name">Amsterdam</reference>
					<reference entity="The_Night_Watch" number="3" tag="AGENT-1" type="name">The Night Watch</reference>
					<reference entity="The_Night_Watch" number="4" tag="AGENT-1" type="demonstrative">This painting</reference>
					<reference entity="1642" number="5" tag="PATIENT-2" type="name">1642</reference>
					<reference entity="The_Night_Watch" number="6" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Rembrandt" number="7" tag="PATIENT-1" type="name">Rembrandt</reference>
				</references>
				<text>The Rijksmuseum in Amsterdam displays The Night Watch. This painting dates from 1642, and its painter was Rembrandt.</text>
				<template>BRIDGE-1 in PATIENT-3 displays AGENT-1 . AGENT-1 dates from PATIENT-2 , and AGENT-1 painter was PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Night_Watch</entity>
				<entity>PATIENT-1 | Rembrandt</entity>
				<entity>PATIENT-2 | 1642</entity>
				<entity>BRIDGE-1 | Rijksmuseum</entity>
				<entity>PATIENT-3 | Amsterdam</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id5" size="3">
			<modifiedtripleset>
				<mtriple>The_Art_of_Painting | painter | Johannes_Vermeer</mtriple>
				<mtriple>Johannes_Vermeer | birthPlace | Delft</mtriple>
				<mtriple>The_Art_of_Painting | city | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Art_of_Painting" number="1" tag="AGENT-1" type="name">The Art of Painting</reference>
					<reference entity="Johannes_Vermeer" number="2" tag="BRIDGE-1" type="name">Johannes Vermeer</reference>
					<reference entity="Delft" number="3" tag="PATIENT-1" type="name">Delft</reference>
					<reference entity="The_Art_of_Painting" number="4" tag="AGENT-1" type="description">The picture</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>The Art of Painting is a work by Johannes Vermeer, who was born in Delft. The picture hangs in Vienna.</text>
				<template>AGENT-1 is a work by BRIDGE-1 , who was born in PATIENT-1 . AGENT-1 hangs in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Johannes_Vermeer" number="1" tag="BRIDGE-1" type="name">Johannes Vermeer</reference>
					<reference entity="Delft" number="2" tag="PATIENT-1" type="name">Delft</reference>
					<reference entity="Johannes_Vermeer" number="3" tag="BRIDGE-1" type="pronoun">He</reference>
					<reference entity="The_Art_of_Painting" number="4" tag="AGENT-1" type="name">The Art of Painting</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Johannes Vermeer was born in Delft. He painted The Art of Painting, which is now in Vienna.</text>
				<template>BRIDGE-1 was born in PATIENT-1 . BRIDGE-1 painted AGENT-1 , which is now in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="The_Art_of_Painting" number="1" tag="AGENT-1" type="name">The Art of Painting</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="The_Art_of_Painting" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Johannes_Vermeer" number="4" tag="BRIDGE-1" type="name">Johannes Vermeer</reference>
					<reference entity="Johannes_Vermeer" number="5" tag="BRIDGE-1" type="description">The artist</reference>
					<reference entity="Delft" number="6" tag="PATIENT-1" type="name">Delft</reference>
				</references>
				<text>The Art of Painting can be seen in Vienna. It was painted by Johannes Vermeer. The artist came from Delft.</text>
				<template>AGENT-1 can be seen in PATIENT-2 . AGENT-1 was painted by BRIDGE-1 . BRIDGE-1 came from PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Art_of_Painting</entity>
				<entity>BRIDGE-1 | Johannes_Vermeer</entity>
				<entity>PATIENT-1 | Delft</entity>
				<entity>PATIENT-2 | Vienna</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id6" size="3">
			<modifiedtripleset>
				<mtriple>The_Hunters_in_the_Snow | painter | Pieter_Bruegel_the_Elder</mtriple>
				<mtriple>The_Hunters_in_the_Snow | year | 1565</mtriple>
				<mtriple>The_Hunters_in_the_Snow | city | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Hunters_in_the_Snow" number="1" tag="AGENT-1" type="name">The Hunters in the Snow</reference>
					<reference entity="Pieter_Bruegel_the_Elder" number="2" tag="PATIENT-1" type="name">Pieter Bruegel the Elder</reference>
					<reference entity="1565" number="3" tag="PATIENT-2" type="name">1565</reference>
					<reference entity="The_Hunters_in_the_Snow" number="4" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-3" type="name">Vienna</reference>
				</references>
				<text>The Hunters in the Snow was painted by Pieter Bruegel the Elder in 1565. It is now in Vienna.</text>
				<template>AGENT-1 was painted by PATIENT-1 in PATIENT-2 . AGENT-1 is now in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Pieter_Bruegel_the_Elder" number="1" tag="PATIENT-1" type="name">Pieter Bruegel the Elder</reference>
					<reference entity="The_Hunters_in_the_Snow" number="2" tag="AGENT-1" type="name">The Hunters in the Snow</reference>
					<reference entity="1565" number="3" tag="PATIENT-2" type="name">1565</reference>
					<reference entity="Vienna" number="4" tag="PATIENT-3" type="name">Vienna</reference>
					<reference entity="The_Hunters_in_the_Snow" number="5" tag="AGENT-1" type="demonstrative">this picture</reference>
				</references>
				<text>Pieter Bruegel the Elder painted The Hunters in the Snow in 1565. Visitors to Vienna can see this picture.</text>
				<template>PATIENT-1 painted AGENT-1 in PATIENT-2 . Visitors to PATIENT-3 can see AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="The_Hunters_in_the_Snow" number="1" tag="AGENT-1" type="name">The Hunters in the Snow</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-3" type="name">Vienna</reference>
					<reference entity="The_Hunters_in_the_Snow" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="1565" number="4" tag="PATIENT-2" type="name">1565</reference>
					<reference entity="The_Hunters_in_the_Snow" number="5" tag="AGENT-1" type="description">The panel</reference>
					<reference entity="Pieter_Bruegel_the_Elder" number="6" tag="PATIENT-1" type="name">Pieter Bruegel the Elder</reference>
				</references>
				<text>The Hunters in the Snow hangs in Vienna. It dates from 1565. The panel is by Pieter Bruegel the Elder.</text>
				<template>AGENT-1 hangs in PATIENT-3 . AGENT-1 dates from PATIENT-2 . AGENT-1 is by PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Hunters_in_the_Snow</entity>
				<entity>PATIENT-1 | Pieter_Bruegel_the_Elder</entity>
				<entity>PATIENT-2 | 1565</entity>
				<entity>PATIENT-3 | Vienna</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id7" size="3">
			<modifiedtripleset>
				<mtriple>A_Bar_at_the_Folies-Bergère | painter | Édouard_Manet</mtriple>
				<mtriple>A_Bar_at_the_Folies-Bergère | year | 1882</mtriple>
				<mtriple>A_Bar_at_the_Folies-Bergère | city | London</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="A_Bar_at_the_Folies-Bergère" number="1" tag="AGENT-1" type="description">A Bar at the Folies-Bergère</reference>
					<reference entity="Édouard_Manet" number="2" tag="PATIENT-1" type="name">Édouard Manet</reference>
					<reference entity="A_Bar_at_the_Folies-Bergère" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="1882" number="4" tag="PATIENT-2" type="name">1882</reference>
					<reference entity="London" number="5" tag="PATIENT-3" type="name">London</reference>
				</references>
				<text>A Bar at the Folies-Bergère was painted by Édouard Manet. It dates from 1882 and hangs in London.</text>
				<template>AGENT-1 was painted by PATIENT-1 . AGENT-1 dates from PATIENT-2 and hangs in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Édouard_Manet" number="1" tag="PATIENT-1" type="name">Édouard Manet</reference>
					<reference entity="A_Bar_at_the_Folies-Bergère" number="2" tag="AGENT-1" type="description">A Bar at the Folies-Bergère</reference>
					<reference entity="1882" number="3" tag="PATIENT-2" type="name">1882</reference>
					<reference entity="A_Bar_at_the_Folies-Bergère" number="4" tag="AGENT-1" type="description">The painting</reference>
					<reference entity="London" number="5" tag="PATIENT-3" type="name">London</reference>
				</references>
				<text>Édouard Manet completed A Bar at the Folies-Bergère in 1882. The painting is now in London.</text>
				<template>PATIENT-1 completed AGENT-1 in PATIENT-2 . AGENT-1 is now in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="A_Bar_at_the_Folies-Bergère" number="1" tag="AGENT-1" type="name">A Bar at the Folies-Bergère</reference>
					<reference entity="1882" number="2" tag="PATIENT-2" type="name">1882</reference>
					<reference entity="London" number="3" tag="PATIENT-3" type="name">London</reference>
					<reference entity="A_Bar_at_the_Folies-Bergère" number="4" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Édouard_Manet" number="5" tag="PATIENT-1" type="name">Édouard Manet</reference>
				</references>
				<text>A Bar at the Folies-Bergère, a work of 1882, is kept in London. Its painter was Édouard Manet.</text>
				<template>AGENT-1 , a work of PATIENT-2 , is kept in PATIENT-3 . AGENT-1 painter was PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | A_Bar_at_the_Folies-Bergère</entity>
				<entity>PATIENT-1 | Édouard_Manet</entity>
				<entity>PATIENT-2 | 1882</entity>
				<entity>PATIENT-3 | London</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id8" size="4">
			<modifiedtripleset>
				<mtriple>The_Starry_Night | painter | Vincent_van_Gogh</mtriple>
				<mtriple>The_Starry_Night | year | 1889</mtriple>
				<mtriple>Vincent_van_Gogh | birthPlace | Zundert</mtriple>
				<mtriple>Zundert | country | Netherlands</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Starry_Night" number="1" tag="AGENT-1" type="name">The Starry Night</reference>
					<reference entity="Vincent_van_Gogh" number="2" tag="BRIDGE-1" type="name">Vincent van Gogh</reference>
					<reference entity="1889" number="3" tag="PATIENT-1" type="name">1889</reference>
					<reference entity="Vincent_van_Gogh" number="4" tag="BRIDGE-1" type="description">The artist</reference>
					<reference entity="Zundert" number="5" tag="BRIDGE-2" type="name">Zundert</reference>
					<reference entity="Netherlands" number="6" tag="PATIENT-2" type="name">the Netherlands</reference>
				</references>
				<text>The Starry Night was painted by Vincent van Gogh in 1889. The artist was born in Zundert in the Netherlands.</text>
				<template>AGENT-1 was painted by BRIDGE-1 in PATIENT-1 . BRIDGE-1 was born in BRIDGE-2 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vincent_van_Gogh" number="1" tag="BRIDGE-1" type="name">Vincent van Gogh</reference>
					<reference entity="Zundert" number="2" tag="BRIDGE-2" type="name">Zundert</reference>
					<reference entity="Zundert" number="3" tag="BRIDGE-2" type="description">The town</reference>
					<reference entity="Netherlands" number="4" tag="PATIENT-2" type="name">the Netherlands</reference>
					<reference entity="Vincent_van_Gogh" number="5" tag="BRIDGE-1" type="name">Van Gogh</reference>
					<reference entity="The_Starry_Night" number="6" tag="AGENT-1" type="name">The Starry Night</reference>
					<reference entity="1889" number="7" tag="PATIENT-1" type="name">1889</reference>
				</references>
				<text>Vincent van Gogh was born in Zundert. The town is in the Netherlands. Van Gogh painted The Starry Night in 1889.</text>
				<template>BRIDGE-1 was born in BRIDGE-2 . BRIDGE-2 is in PATIENT-2 . BRIDGE-1 painted AGENT-1 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vincent_van_Gogh" number="1" tag="BRIDGE-1" type="name">Vincent van Gogh</reference>
					<reference entity="Zundert" number="2" tag="BRIDGE-2" type="name">Zundert</reference>
					<reference entity="Netherlands" number="3" tag="PATIENT-2" type="name">the Netherlands</reference>
					<reference entity="Vincent_van_Gogh" number="4" tag="BRIDGE-1" type="pronoun">His</reference>
					<reference entity="The_Starry_Night" number="5" tag="AGENT-1" type="name">The Starry Night</reference>
					<reference entity="The_Starry_Night" number="6" tag="AGENT-1" type="demonstrative">This canvas</reference>
					<reference entity="1889" number="7" tag="PATIENT-1" type="name">1889</reference>
				</references>
				<text>Vincent van Gogh came from Zundert in the Netherlands. His works include The Starry Night. This canvas dates from 1889.</text>
				<template>BRIDGE-1 came from BRIDGE-2 in PATIENT-2 . BRIDGE-1 works include AGENT-1 . AGENT-1 dates from PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Starry_Night</entity>
				<entity>BRIDGE-1 | Vincent_van_Gogh</entity>
				<entity>PATIENT-1 | 1889</entity>
				<entity>BRIDGE-2 | Zundert</entity>
				<entity>PATIENT-2 | Netherlands</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id9" size="3">
			<modifiedtripleset>
				<mtriple>The_Birth_of_Venus | painter | Sandro_Botticelli</mtriple>
				<mtriple>The_Birth_of_Venus | museum | Uffizi</mtriple>
				<mtriple>Uffizi | city | Florence</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Birth_of_Venus" number="1" tag="AGENT-1" type="name">The Birth of Venus</reference>
					<reference entity="Sandro_Botticelli" number="2" tag="PATIENT-1" type="name">Sandro Botticelli</reference>
					<reference entity="The_Birth_of_Venus" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Uffizi" number="4" tag="BRIDGE-1" type="name">the Uffizi</reference>
					<reference entity="Florence" number="5" tag="PATIENT-2" type="name">Florence</reference>
				</references>
				<text>The Birth of Venus is a painting by Sandro Botticelli. It is displayed in the Uffizi in Florence.</text>
				<template>AGENT-1 is a painting by PATIENT-1 . AGENT-1 is displayed in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Uffizi" number="1" tag="BRIDGE-1" type="name">The Uffizi</reference>
					<reference entity="Florence" number="2" tag="PATIENT-2" type="name">Florence</reference>
					<reference entity="Uffizi" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="The_Birth_of_Venus" number="4" tag="AGENT-1" type="name">The Birth of Venus</reference>
					<reference entity="Sandro_Botticelli" number="5" tag="PATIENT-1" type="name">Sandro Botticelli</reference>
					<reference entity="The_Birth_of_Venus" number="6" tag="AGENT-1" type="description">the picture</reference>
				</references>
				<text>The Uffizi is a museum in Florence. It holds The Birth of Venus. Sandro Botticelli painted the picture.</text>
				<template>BRIDGE-1 is a museum in PATIENT-2 . BRIDGE-1 holds AGENT-1 . PATIENT-1 painted AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Sandro_Botticelli" number="1" tag="PATIENT-1" type="name">Sandro Botticelli</reference>
					<reference entity="The_Birth_of_Venus" number="2" tag="AGENT-1" type="name">The Birth of Venus</reference>
					<reference entity="Sandro_Botticelli" number="3" tag="PATIENT-1" type="pronoun">his</reference>
					<reference entity="Uffizi" number="4" tag="BRIDGE-1" type="name">the Uffizi</reference>
					<reference entity="Florence" number="5" tag="PATIENT-2" type="name">Florence</reference>
				</references>
				<text>Sandro Botticelli painted The Birth of Venus, and his picture now hangs in the Uffizi, Florence.</text>
				<template>PATIENT-1 painted AGENT-1 , and PATIENT-1 picture now hangs in BRIDGE-1 , PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Birth_of_Venus</entity>
				<entity>PATIENT-1 | Sandro_Botticelli</entity>
				<entity>BRIDGE-1 | Uffizi</entity>
				<entity>PATIENT-2 | Florence</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id10" size="4">
			<modifiedtripleset>
				<mtriple>Las_Meninas | painter | Diego_Velázquez</mtriple>
				<mtriple>Las_Meninas | year | 1656</mtriple>
				<mtriple>Las_Meninas | museum | Prado</mtriple>
				<mtriple>Prado | city | Madrid</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Las_Meninas" number="1" tag="AGENT-1" type="name">Las Meninas</reference>
					<reference entity="1656" number="2" tag="PATIENT-2" type="name">1656</reference>
					<reference entity="Diego_Velázquez" number="3" tag="PATIENT-1" type="name">Diego Velázquez</reference>
					<reference entity="Las_Meninas" number="4" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Prado" number="5" tag="BRIDGE-1" type="name">the Prado</reference>
					<reference entity="Prado" number="6" tag="BRIDGE-1" type="description">The museum</reference>
					<reference entity="Madrid" number="7" tag="PATIENT-3" type="name">Madrid</reference>
				</references>
				<text>Las Meninas was painted in 1656 by Diego Velázquez. It belongs to the Prado. The museum is in Madrid.</text>
				<template>AGENT-1 was painted in PATIENT-2 by PATIENT-1 . AGENT-1 belongs to BRIDGE-1 . BRIDGE-1 is in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Diego_Velázquez" number="1" tag="PATIENT-1" type="name">Diego Velázquez</reference>
					<reference entity="Las_Meninas" number="2" tag="AGENT-1" type="name">Las Meninas</reference>
					<reference entity="1656" number="3" tag="PATIENT-2" type="name">1656</reference>
					<reference entity="Las_Meninas" number="4" tag="AGENT-1" type="description">The work</reference>
					<reference entity="Prado" number="5" tag="BRIDGE-1" type="name">the Prado</reference>
					<reference entity="Madrid" number="6" tag="PATIENT-3" type="name">Madrid</reference>
				</references>
				<text>Diego Velázquez painted Las Meninas in 1656. The work hangs in the Prado in Madrid.</text>
				<template>PATIENT-1 painted AGENT-1 in PATIENT-2 . AGENT-1 hangs in BRIDGE-1 in PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Prado" number="1" tag="BRIDGE-1" type="name">The Prado</reference>
					<reference entity="Madrid" number="2" tag="PATIENT-3" type="name">Madrid</reference>
					<reference entity="Las_Meninas" number="3" tag="AGENT-1" type="name">Las Meninas</reference>
					<reference entity="Prado" number="4" tag="BRIDGE-1" type="pronoun">its</reference>
					<reference entity="Las_Meninas" number="5" tag="AGENT-1" type="demonstrative">This painting</reference>
					<reference entity="Diego_Velázquez" number="6" tag="PATIENT-1" type="name">Diego Velázquez</reference>
					<reference entity="1656" number="7" tag="PATIENT-2" type="name">1656</reference>
				</references>
				<text>The Prado in Madrid has Las Meninas in its collection. This painting by Diego Velázquez dates from 1656.</text>
				<template>BRIDGE-1 in PATIENT-3 has AGENT-1 in BRIDGE-1 collection . AGENT-1 by PATIENT-1 dates from PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Las_Meninas</entity>
				<entity>PATIENT-1 | Diego_Velázquez</entity>
				<entity>PATIENT-2 | 1656</entity>
				<entity>BRIDGE-1 | Prado</entity>
				<entity>PATIENT-3 | Madrid</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id11" size="3">
			<modifiedtripleset>
				<mtriple>The_Scream | painter | Edvard_Munch</mtriple>
				<mtriple>The_Scream | year | 1893</mtriple>
				<mtriple>Edvard_Munch | nationality | Norway</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Scream" number="1" tag="AGENT-1" type="name">The Scream</reference>
					<reference entity="1893" number="2" tag="PATIENT-1" type="name">1893</reference>
					<reference entity="The_Scream" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Edvard_Munch" number="4" tag="BRIDGE-1" type="name">Edvard Munch</reference>
					<reference entity="Norway" number="5" tag="PATIENT-2" type="name">Norway</reference>
				</references>
				<text>The Scream dates from 1893. It was painted by Edvard Munch, who came from Norway.</text>
				<template>AGENT-1 dates from PATIENT-1 . AGENT-1 was painted by BRIDGE-1 , who came from PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Edvard_Munch" number="1" tag="BRIDGE-1" type="name">Edvard Munch</reference>
					<reference entity="Norway" number="2" tag="PATIENT-2" type="name">Norway</reference>
					<reference entity="Edvard_Munch" number="3" tag="BRIDGE-1" type="pronoun">He</reference>
					<reference entity="The_Scream" number="4" tag="AGENT-1" type="name">The Scream</reference>
					<reference entity="1893" number="5" tag="PATIENT-1" type="name">1893</reference>
				</references>
				<text>Edvard Munch was from Norway. He painted The Scream in 1893.</text>
				<template>BRIDGE-1 was from PATIENT-2 . BRIDGE-1 painted AGENT-1 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Edvard_Munch" number="1" tag="BRIDGE-1" type="name">Edvard Munch</reference>
					<reference entity="The_Scream" number="2" tag="AGENT-1" type="name">The Scream</reference>
					<reference entity="The_Scream" number="3" tag="AGENT-1" type="description">The picture</reference>
					<reference entity="1893" number="4" tag="PATIENT-1" type="name">1893</reference>
					<reference entity="Edvard_Munch" number="5" tag="BRIDGE-1" type="name">Munch</reference>
					<reference entity="Norway" number="6" tag="PATIENT-2" type="name">Norway</reference>
				</references>
				<text>Edvard Munch painted The Scream. The picture was made in 1893. Munch was a native of Norway.</text>
				<template>BRIDGE-1 painted AGENT-1 . AGENT-1 was made in PATIENT-1 . BRIDGE-1 was a native of PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Scream</entity>
				<entity>BRIDGE-1 | Edvard_Munch</entity>
				<entity>PATIENT-1 | 1893</entity>
				<entity>PATIENT-2 | Norway</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id12" size="3">
			<modifiedtripleset>
				<mtriple>The_Tower_of_Babel | painter | Pieter_Bruegel_the_Elder</mtriple>
				<mtriple>The_Tower_of_Babel | museum | Kunsthistorisches_Museum</mtriple>
				<mtriple>Kunsthistorisches_Museum | city | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Tower_of_Babel" number="1" tag="AGENT-1" type="name">The Tower of Babel</reference>
					<reference entity="Pieter_Bruegel_the_Elder" number="2" tag="PATIENT-1" type="name">Pieter Bruegel the Elder</reference>
					<reference entity="The_Tower_of_Babel" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Kunsthistorisches_Museum" number="4" tag="BRIDGE-1" type="name">the Kunsthistorisches Museum</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>The Tower of Babel is a work by Pieter Bruegel the Elder. It hangs in the Kunsthistorisches Museum in Vienna.</text>
				<template>AGENT-1 is a work by PATIENT-1 . AGENT-1 hangs in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Kunsthistorisches_Museum" number="1" tag="BRIDGE-1" type="name">The Kunsthistorisches Museum</reference>
					<reference entity="Vienna" number="2" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Kunsthistorisches_Museum" number="3" tag="BRIDGE-1" type="pronoun">Its</reference>
					<reference entity="The_Tower_of_Babel" number="4" tag="AGENT-1" type="name">The Tower of Babel</reference>
					<reference entity="Pieter_Bruegel_the_Elder" number="5" tag="PATIENT-1" type="name">Pieter Bruegel the Elder</reference>
				</references>
				<text>The Kunsthistorisches Museum is in Vienna. Its collection includes The Tower of Babel, painted by Pieter Bruegel the Elder.</text>
				<template>BRIDGE-1 is in PATIENT-2 . BRIDGE-1 collection includes AGENT-1 , painted by PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Pieter_Bruegel_the_Elder" number="1" tag="PATIENT-1" type="name">Pieter Bruegel the Elder</reference>
					<reference entity="The_Tower_of_Babel" number="2" tag="AGENT-1" type="name">The Tower of Babel</reference>
					<reference entity="The_Tower_of_Babel" number="3" tag="AGENT-1" type="description">The panel</reference>
					<reference entity="Kunsthistorisches_Museum" number="4" tag="BRIDGE-1" type="name">the Kunsthistorisches Museum</reference>
					<reference entity="Kunsthistorisches_Museum" number="5" tag="BRIDGE-1" type="demonstrative">That museum</reference>
					<reference entity="Vienna" number="6" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Pieter Bruegel the Elder painted The Tower of Babel. The panel is held by the Kunsthistorisches Museum. That museum stands in Vienna.</text>
				<template>PATIENT-1 painted AGENT-1 . AGENT-1 is held by BRIDGE-1 . BRIDGE-1 stands in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Tower_of_Babel</entity>
				<entity>PATIENT-1 | Pieter_Bruegel_the_Elder</entity>
				<entity>BRIDGE-1 | Kunsthistorisches_Museum</entity>
				<entity>PATIENT-2 | Vienna</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id13" size="3">
			<modifiedtripleset>
				<mtriple>The_Cradle | painter | Berthe_Morisot</mtriple>
				<mtriple>The_Cradle | year | 1872</mtriple>
				<mtriple>Berthe_Morisot | movement | Impressionism</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="The_Cradle" number="1" tag="AGENT-1" type="name">The Cradle</reference>
					<reference entity="Berthe_Morisot" number="2" tag="BRIDGE-1" type="name">Berthe Morisot</reference>
					<reference entity="1872" number="3" tag="PATIENT-1" type="name">1872</reference>
					<reference entity="Berthe_Morisot" number="4" tag="BRIDGE-1" type="description">The artist</reference>
					<reference entity="Impressionism" number="5" tag="PATIENT-2" type="name">Impressionism</reference>
				</references>
				<text>The Cradle was painted by Berthe Morisot in 1872. The artist was associated with Impressionism.</text>
				<template>AGENT-1 was painted by BRIDGE-1 in PATIENT-1 . BRIDGE-1 was associated with PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Berthe_Morisot" number="1" tag="BRIDGE-1" type="name">Berthe Morisot</reference>
					<reference entity="Impressionism" number="2" tag="PATIENT-2" type="name">Impressionism</reference>
					<reference entity="Berthe_Morisot" number="3" tag="BRIDGE-1" type="pronoun">She</reference>
					<reference entity="The_Cradle" number="4" tag="AGENT-1" type="name">The Cradle</reference>
					<reference entity="1872" number="5" tag="PATIENT-1" type="name">1872</reference>
				</references>
				<text>Berthe Morisot was a leading figure of Impressionism. She painted The Cradle in 1872.</text>
				<template>BRIDGE-1 was a leading figure of PATIENT-2 . BRIDGE-1 painted AGENT-1 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Berthe_Morisot" number="1" tag="BRIDGE-1" type="name">Berthe Morisot</reference>
					<reference entity="Berthe_Morisot" number="2" tag="BRIDGE-1" type="pronoun">her</reference>
					<reference entity="Impressionism" number="3" tag="PATIENT-2" type="name">Impressionism</reference>
					<reference entity="The_Cradle" number="4" tag="AGENT-1" type="name">The Cradle</reference>
					<reference entity="The_Cradle" number="5" tag="AGENT-1" type="description">The picture</reference>
					<reference entity="1872" number="6" tag="PATIENT-1" type="name">1872</reference>
				</references>
				<text>Berthe Morisot, known for her part in Impressionism, painted The Cradle. The picture dates from 1872.</text>
				<template>BRIDGE-1 , known for BRIDGE-1 part in PATIENT-2 , painted AGENT-1 . AGENT-1 dates from PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | The_Cradle</entity>
				<entity>BRIDGE-1 | Berthe_Morisot</entity>
				<entity>PATIENT-1 | 1872</entity>
				<entity>PATIENT-2 | Impressionism</entity>
			</entitymap>
		</entry>
		<entry category="Painting" eid="Id14" size="3">
			<modifiedtripleset>
				<mtriple>Girl_with_a_Pearl_Earring | painter | Johannes_Vermeer</mtriple>
				<mtriple>Girl_with_a_Pearl_Earring | museum | Mauritshuis</mtriple>
				<mtriple>Mauritshuis | city | The_Hague</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Girl_with_a_Pearl_Earring" number="1" tag="AGENT-1" type="name">Girl with a Pearl Earring</reference>
					<reference entity="Johannes_Vermeer" number="2" tag="PATIENT-1" type="name">Johannes Vermeer</reference>
					<reference entity="Girl_with_a_Pearl_Earring" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Mauritshuis" number="4" tag="BRIDGE-1" type="name">the Mauritshuis</reference>
					<reference entity="The_Hague" number="5" tag="PATIENT-2" type="name">The Hague</reference>
				</references>
				<text>Girl with a Pearl Earring was painted by Johannes Vermeer. It is on show in the Mauritshuis in The Hague.</text>
				<template>AGENT-1 was painted by PATIENT-1 . AGENT-1 is on show in BRIDGE-1 in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Johannes_Vermeer" number="1" tag="PATIENT-1" type="name">Johannes Vermeer</reference>
					<reference entity="Girl_with_a_Pearl_Earring" number="2" tag="AGENT-1" type="name">Girl with a Pearl Earring</reference>
					<reference entity="Girl_with_a_Pearl_Earring" number="3" tag="AGENT-1" type="demonstrative">This picture</reference>
					<reference entity="Mauritshuis" number="4" tag="BRIDGE-1" type="name">the Mauritshuis</reference>
					<reference entity="Mauritshuis" number="5" tag="BRIDGE-1" type="pronoun">its</reference>
					<reference entity="The_Hague" number="6" tag="PATIENT-2" type="name">The Hague</reference>
				</references>
				<text>Johannes Vermeer painted Girl with a Pearl Earring. This picture belongs to the Mauritshuis, which has its home in The Hague.</text>
				<template>PATIENT-1 painted AGENT-1 . AGENT-1 belongs to BRIDGE-1 , which has BRIDGE-1 home in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Mauritshuis" number="1" tag="BRIDGE-1" type="name">The Mauritshuis</reference>
					<reference entity="The_Hague" number="2" tag="PATIENT-2" type="name">The Hague</reference>
					<reference entity="Girl_with_a_Pearl_Earring" number="3" tag="AGENT-1" type="name">Girl with a Pearl Earring</reference>
					<reference entity="Girl_with_a_Pearl_Earring" number="4" tag="AGENT-1" type="description">The painting</reference>
					<reference entity="Johannes_Vermeer" number="5" tag="PATIENT-1" type="name">Johannes Vermeer</reference>
				</references>
				<text>The Mauritshuis in The Hague owns Girl with a Pearl Earring. The painting is by Johannes Vermeer.</text>
				<template>BRIDGE-1 in PATIENT-2 owns AGENT-1 . AGENT-1 is by PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Girl_with_a_Pearl_Earring</entity>
				<entity>PATIENT-1 | Johannes_Vermeer</entity>
				<entity>BRIDGE-1 | Mauritshuis</entity>
				<entity>PATIENT-2 | The_Hague</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
