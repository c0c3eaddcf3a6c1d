<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="City" eid="Id1" size="2">
			<modifiedtripleset>
				<mtriple>Vienna | country | Austria</mtriple>
				<mtriple>Vienna | river | Danube</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Austria" number="2" tag="PATIENT-1" type="name">Austria</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Danube" number="4" tag="PATIENT-2" type="name">the Danube</reference>
				</references>
				<text>Vienna is a city in Austria. It lies on the Danube.</text>
				<template>AGENT-1 is a city in PATIENT-1 . AGENT-1 lies on PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Danube" number="1" tag="PATIENT-2" type="name">The Danube</reference>
					<reference entity="Vienna" number="2" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Austria" number="4" tag="PATIENT-1" type="name">Austria</reference>
				</references>
				<text>The Danube flows through Vienna. The city is in Austria.</text>
				<template>PATIENT-2 flows through AGENT-1 . AGENT-1 is in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Austria" number="2" tag="PATIENT-1" type="name">Austria</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Danube" number="4" tag="PATIENT-2" type="description">the Danube</reference>
				</references>
				<text>Vienna is in Austria, and its main river is the Danube.</text>
				<template>AGENT-1 is in PATIENT-1 , and AGENT-1 main river is PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Vienna</entity>
				<entity>PATIENT-1 | Austria</entity>
				<entity>PATIENT-2 | Danube</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Vienna | landmark | Schönbrunn_Palace</mtriple>
				<mtriple>Vienna | landmark | Hofburg</mtriple>
				<mtriple>Vienna | language | German</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Schönbrunn_Palace" number="2" tag="PATIENT-1" type="name">Schönbrunn Palace</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Hofburg" number="4" tag="PATIENT-2" type="name">the Hofburg</reference>
					<reference entity="Vienna" number="5" tag="AGENT-1" type="description">the city</reference>
					<reference entity="German" number="6" tag="PATIENT-3" type="name">German</reference>
				</references>
				<text>Vienna is home to Schönbrunn Palace. It also has the Hofburg. People in the city speak German.</text>
				<template>AGENT-1 is home to PATIENT-1 . AGENT-1 also has PATIENT-2 . People in AGENT-1 speak PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Schönbrunn_Palace" number="2" tag="PATIENT-1" type="name">Schönbrunn Palace</reference>
					<reference entity="Hofburg" number="3" tag="PATIENT-2" type="name">the Hofburg</reference>
					<reference entity="Vienna" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Vienna" number="5" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="German" number="6" tag="PATIENT-3" type="name">German</reference>
				</references>
				<text>Vienna counts Schönbrunn Palace and the Hofburg among its landmarks. Its language is German.</text>
				<template>AGENT-1 counts PATIENT-1 and PATIENT-2 among AGENT-1 landmarks . AGENT-1 language is PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="German" number="1" tag="PATIENT-3" type="name">German</reference>
					<reference entity="Vienna" number="2" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="demonstrative">This city</reference>
					<reference entity="Hofburg" number="4" tag="PATIENT-2" type="name">the Hofburg</reference>
					<reference entity="Schönbrunn_Palace" number="5" tag="PATIENT-1" type="name">Schönbrunn Palace</reference>
					<reference entity="Vienna" number="6" tag="AGENT-1" type="pronoun">its</reference>
				</references>
				<text>German is spoken in Vienna. This city is known for the Hofburg. Schönbrunn Palace is another of its sights.</text>
				<template>PATIENT-3 is spoken in AGENT-1 . AGENT-1 is known for PATIENT-2 . PATIENT-1 is another of AGENT-1 sights .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Vienna</entity>
				<entity>PATIENT-1 | Schönbrunn_Palace</entity>
				<entity>PATIENT-2 | Hofburg</entity>
				<entity>PATIENT-3 | German</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Vienna | venue | Musikverein</mtriple>
				<mtriple>Musikverein | openingYear | 1870</mtriple>
				<mtriple>Vienna | park | Prater</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Musikverein" number="2" tag="BRIDGE-1" type="name">the Musikverein</reference>
					<reference entity="Musikverein" number="3" tag="BRIDGE-1" type="description">The concert hall</reference>
					<reference entity="1870" number="4" tag="PATIENT-1" type="name">1870</reference>
					<reference entity="Vienna" number="5" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Prater" number="6" tag="PATIENT-2" type="name">the Prater</reference>
				</references>
				<text>Vienna is home to the Musikverein. The concert hall opened in 1870. Vienna also has a park, the Prater.</text>
				<template>AGENT-1 is home to BRIDGE-1 . BRIDGE-1 opened in PATIENT-1 . AGENT-1 also has a park , PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Prater" number="2" tag="PATIENT-2" type="name">the Prater</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Musikverein" number="4" tag="BRIDGE-1" type="name">the Musikverein</reference>
					<reference entity="Musikverein" number="5" tag="BRIDGE-1" type="pronoun">its</reference>
					<reference entity="1870" number="6" tag="PATIENT-1" type="name">1870</reference>
				</references>
				<text>Vienna has a park called the Prater. Its venues include the Musikverein, which opened its doors in 1870.</text>
				<template>AGENT-1 has a park called PATIENT-2 . AGENT-1 venues include BRIDGE-1 , which opened BRIDGE-1 doors in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Musikverein" number="1" tag="BRIDGE-1" type="name">The Musikverein</reference>
					<reference entity="Vienna" number="2" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="1870" number="3" tag="PATIENT-1" type="name">1870</reference>
					<reference entity="Vienna" number="4" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Vienna" number="5" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Prater" number="6" tag="PATIENT-2" type="name">the Prater</reference>
				</references>
				<text>The Musikverein opened in Vienna in 1870. The city is also known for its park, the Prater.</text>
				<template>BRIDGE-1 opened in AGENT-1 in PATIENT-1 . AGENT-1 is also known for AGENT-1 park , PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Vienna</entity>
				<entity>BRIDGE-1 | Musikverein</entity>
				<entity>PATIENT-1 | 1870</entity>
				<entity>PATIENT-2 | Prater</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id4" size="3">
			<modifiedtripleset>
				<mtriple>Vienna | numberOfDistricts | 23</mtriple>
				<mtriple>Vienna | university | University_of_Vienna</mtriple>
				<mtriple>University_of_Vienna | foundingYear | 1365</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="23" number="2" tag="PATIENT-1" type="name">23</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="University_of_Vienna" number="4" tag="BRIDGE-1" type="name">the University of Vienna</reference>
					<reference entity="University_of_Vienna" number="5" tag="BRIDGE-1" type="description">The university</reference>
					<reference entity="1365" number="6" tag="PATIENT-2" type="name">1365</reference>
				</references>
				<text>Vienna has 23 districts. It is the seat of the University of Vienna. The university was founded in 1365.</text>
				<template>AGENT-1 has PATIENT-1 districts . AGENT-1 is the seat of BRIDGE-1 . BRIDGE-1 was founded in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="University_of_Vienna" number="1" tag="BRIDGE-1" type="name">The University of Vienna</reference>
					<reference entity="Vienna" number="2" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="1365" number="3" tag="PATIENT-2" type="name">1365</reference>
					<reference entity="Vienna" number="4" tag="AGENT-1" type="description">The city</reference>
					<reference entity="23" number="5" tag="PATIENT-1" type="name">23</reference>
				</references>
				<text>The University of Vienna was founded in Vienna in 1365. The city is divided into 23 districts.</text>
				<template>BRIDGE-1 was founded in AGENT-1 in PATIENT-2 . AGENT-1 is divided into PATIENT-1 districts .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="23" number="2" tag="PATIENT-1" type="name">23</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">it</reference>
					<reference entity="University_of_Vienna" number="4" tag="BRIDGE-1" type="name">the University of Vienna</reference>
					<reference entity="University_of_Vienna" number="5" tag="BRIDGE-1" type="demonstrative">This institution</reference>
					<reference entity="1365" number="6" tag="PATIENT-2" type="name">1365</reference>
				</references>
				<text>Vienna is made up of 23 districts, and it hosts the University of Vienna. This institution dates from 1365.</text>
				<template>AGENT-1 is made up of PATIENT-1 districts , and AGENT-1 hosts BRIDGE-1 . BRIDGE-1 dates from PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Vienna</entity>
				<entity>PATIENT-1 | 23</entity>
				<entity>BRIDGE-1 | University_of_Vienna</entity>
				<entity>PATIENT-2 | 1365</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id5" size="3">
			<modifiedtripleset>
				<mtriple>Vienna | headquartersOf | OPEC</mtriple>
				<mtriple>Vienna | orchestra | Vienna_Philharmonic</mtriple>
				<mtriple>Vienna_Philharmonic | foundingYear | 1842</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="OPEC" number="2" tag="PATIENT-1" type="name">OPEC</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Vienna_Philharmonic" number="4" tag="BRIDGE-1" type="name">the Vienna Philharmonic</reference>
					<reference entity="1842" number="5" tag="PATIENT-2" type="name">1842</reference>
				</references>
				<text>Vienna hosts the headquarters of OPEC. It is also home to the Vienna Philharmonic, founded in 1842.</text>
				<template>AGENT-1 hosts the headquarters of PATIENT-1 . AGENT-1 is also home to BRIDGE-1 , founded in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vienna_Philharmonic" number="1" tag="BRIDGE-1" type="name">The Vienna Philharmonic</reference>
					<reference entity="1842" number="2" tag="PATIENT-2" type="name">1842</reference>
					<reference entity="Vienna_Philharmonic" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Vienna" number="4" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="OPEC" number="5" tag="PATIENT-1" type="name">OPEC</reference>
					<reference entity="OPEC" number="6" tag="PATIENT-1" type="name">its</reference>
					<reference entity="Vienna" number="7" tag="AGENT-1" type="description">the city</reference>
				</references>
				<text>The Vienna Philharmonic was founded in 1842. It is based in Vienna. OPEC also has its headquarters in the city.</text>
				<template>BRIDGE-1 was founded in PATIENT-2 . BRIDGE-1 is based in AGENT-1 . PATIENT-1 also has PATIENT-1 headquarters in AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="OPEC" number="1" tag="PATIENT-1" type="name">OPEC</reference>
					<reference entity="Vienna" number="2" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="demonstrative">This city</reference>
					<reference entity="Vienna" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Vienna_Philharmonic" number="5" tag="BRIDGE-1" type="name">the Vienna Philharmonic</reference>
					<reference entity="Vienna_Philharmonic" number="6" tag="BRIDGE-1" type="description">The ensemble</reference>
					<reference entity="1842" number="7" tag="PATIENT-2" type="name">1842</reference>
				</references>
				<text>OPEC is based in Vienna. This city has its own orchestra, the Vienna Philharmonic. The ensemble dates from 1842.</text>
				<template>PATIENT-1 is based in AGENT-1 . AGENT-1 has AGENT-1 own orchestra , BRIDGE-1 . BRIDGE-1 dates from PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Vienna</entity>
				<entity>PATIENT-1 | OPEC</entity>
				<entity>BRIDGE-1 | Vienna_Philharmonic</entity>
				<entity>PATIENT-2 | 1842</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id6" size="3">
			<modifiedtripleset>
				<mtriple>Paris | country | France</mtriple>
				<mtriple>Paris | river | Seine</mtriple>
				<mtriple>Paris | landmark | Eiffel_Tower</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Paris" number="1" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="France" number="2" tag="PATIENT-1" type="name">France</reference>
					<reference entity="Paris" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Seine" number="4" tag="PATIENT-2" type="name">the Seine</reference>
					<reference entity="Paris" number="5" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Eiffel_Tower" number="6" tag="PATIENT-3" type="name">the Eiffel Tower</reference>
				</references>
				<text>Paris is a city in France. It stands on the Seine. The city is known for the Eiffel Tower.</text>
				<template>AGENT-1 is a city in PATIENT-1 . AGENT-1 stands on PATIENT-2 . AGENT-1 is known for PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Paris" number="1" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="Seine" number="2" tag="PATIENT-2" type="name">the Seine</reference>
					<reference entity="France" number="3" tag="PATIENT-1" type="name">France</reference>
					<reference entity="Paris" number="4" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Eiffel_Tower" number="5" tag="PATIENT-3" type="name">the Eiffel Tower</reference>
				</references>
				<text>Paris lies on the Seine in France. Its landmarks include the Eiffel Tower.</text>
				<template>AGENT-1 lies on PATIENT-2 in PATIENT-1 . AGENT-1 landmarks include PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Eiffel_Tower" number="1" tag="PATIENT-3" type="name">The Eiffel Tower</reference>
					<reference entity="Paris" number="2" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="France" number="3" tag="PATIENT-1" type="name">France</reference>
					<reference entity="Seine" number="4" tag="PATIENT-2" type="name">The Seine</reference>
					<reference entity="Paris" number="5" tag="AGENT-1" type="description">the city</reference>
				</references>
				<text>The Eiffel Tower is in Paris, France. The Seine runs through the city.</text>
				<template>PATIENT-3 is in AGENT-1 , PATIENT-1 . PATIENT-2 runs through AGENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Paris</entity>
				<entity>PATIENT-1 | France</entity>
				<entity>PATIENT-2 | Seine</entity>
				<entity>PATIENT-3 | Eiffel_Tower</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id7" size="3">
			<modifiedtripleset>
				<mtriple>Paris | museum | Louvre</mtriple>
				<mtriple>Louvre | openingYear | 1793</mtriple>
				<mtriple>Paris | numberOfDistricts | 20</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Paris" number="1" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="20" number="2" tag="PATIENT-2" type="name">20</reference>
					<reference entity="Paris" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Louvre" number="4" tag="BRIDGE-1" type="name">the Louvre</reference>
					<reference entity="Louvre" number="5" tag="BRIDGE-1" type="description">The museum</reference>
					<reference entity="1793" number="6" tag="PATIENT-1" type="name">1793</reference>
				</references>
				<text>Paris has 20 districts. It is home to the Louvre. The museum opened in 1793.</text>
				<template>AGENT-1 has PATIENT-2 districts . AGENT-1 is home to BRIDGE-1 . BRIDGE-1 opened in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Louvre" number="1" tag="BRIDGE-1" type="name">The Louvre</reference>
					<reference entity="1793" number="2" tag="PATIENT-1" type="name">1793</reference>
					<reference entity="Louvre" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Paris" number="4" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="20" number="5" tag="PATIENT-2" type="name">20</reference>
				</references>
				<text>The Louvre opened in 1793. It is in Paris, a city of 20 districts.</text>
				<template>BRIDGE-1 opened in PATIENT-1 . BRIDGE-1 is in AGENT-1 , a city of PATIENT-2 districts .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Paris" number="1" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="Louvre" number="2" tag="BRIDGE-1" type="name">the Louvre</reference>
					<reference entity="1793" number="3" tag="PATIENT-1" type="name">1793</reference>
					<reference entity="Paris" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Paris" number="5" tag="AGENT-1" type="demonstrative">This city</reference>
					<reference entity="20" number="6" tag="PATIENT-2" type="name">20</reference>
				</references>
				<text>Paris counts the Louvre, opened in 1793, among its museums. This city is divided into 20 districts.</text>
				<template>AGENT-1 counts BRIDGE-1 , opened in PATIENT-1 , among AGENT-1 museums . AGENT-1 is divided into PATIENT-2 districts .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Paris</entity>
				<entity>BRIDGE-1 | Louvre</entity>
				<entity>PATIENT-1 | 1793</entity>
				<entity>PATIENT-2 | 20</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id8" size="3">
			<modifiedtripleset>
				<mtriple>Amsterdam | country | Netherlands</mtriple>
				<mtriple>Amsterdam | museum | Rijksmuseum</mtriple>
				<mtriple>Amsterdam | river | Amstel</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Amsterdam" number="1" tag="AGENT-1" type="name">Amsterdam</reference>
					<reference entity="Netherlands" number="2" tag="PATIENT-1" type="description">the Netherlands</reference>
					<reference entity="Amsterdam" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Amstel" number="4" tag="PATIENT-3" type="name">the Amstel</reference>
					<reference entity="Rijksmuseum" number="5" tag="PATIENT-2" type="name">the Rijksmuseum</reference>
				</references>
				<text>Amsterdam is a city in the Netherlands. It lies on the Amstel and is home to the Rijksmuseum.</text>
				<template>AGENT-1 is a city in PATIENT-1 . AGENT-1 lies on PATIENT-3 and is home to PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Rijksmuseum" number="1" tag="PATIENT-2" type="name">The Rijksmuseum</reference>
					<reference entity="Amsterdam" number="2" tag="AGENT-1" type="name">Amsterdam</reference>
					<reference entity="Amsterdam" number="3" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Amstel" number="4" tag="PATIENT-3" type="name">the Amstel</reference>
					<reference entity="Netherlands" number="5" tag="PATIENT-1" type="name">the Netherlands</reference>
				</references>
				<text>The Rijksmuseum is in Amsterdam. The city stands on the Amstel in the Netherlands.</text>
				<template>PATIENT-2 is in AGENT-1 . AGENT-1 stands on PATIENT-3 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Amsterdam" number="1" tag="AGENT-1" type="name">Amsterdam</reference>
					<reference entity="Amsterdam" number="2" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Amstel" number="3" tag="PATIENT-3" type="name">the Amstel</reference>
					<reference entity="Amsterdam" number="4" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Netherlands" number="5" tag="PATIENT-1" type="description">the Netherlands</reference>
					<reference entity="Amsterdam" number="6" tag="AGENT-1" type="description">the city</reference>
					<reference entity="Rijksmuseum" number="7" tag="PATIENT-2" type="name">the Rijksmuseum</reference>
				</references>
				<text>Amsterdam takes its name from the Amstel. It is in the Netherlands. Visitors to the city can see the Rijksmuseum.</text>
				<template>AGENT-1 takes AGENT-1 name from PATIENT-3 . AGENT-1 is in PATIENT-1 . Visitors to AGENT-1 can see PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Amsterdam</entity>
				<entity>PATIENT-1 | Netherlands</entity>
				<entity>PATIENT-2 | Rijksmuseum</entity>
				<entity>PATIENT-3 | Amstel</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id9" size="3">
			<modifiedtripleset>
				<mtriple>Budapest | country | Hungary</mtriple>
				<mtriple>Budapest | river | Danube</mtriple>
				<mtriple>Hungary | language | Hungarian</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Budapest" number="1" tag="AGENT-1" type="name">Budapest</reference>
					<reference entity="Hungary" number="2" tag="BRIDGE-1" type="name">Hungary</reference>
					<reference entity="Hungarian" number="3" tag="PATIENT-2" type="name">Hungarian</reference>
					<reference entity="Budapest" number="4" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Danube" number="5" tag="PATIENT-1" type="name">the Danube</reference>
				</references>
				<text>Budapest is in Hungary, where Hungarian is spoken. The city lies on the Danube.</text>
				<template>AGENT-1 is in BRIDGE-1 , where PATIENT-2 is spoken . AGENT-1 lies on PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Budapest" number="1" tag="AGENT-1" type="name">Budapest</reference>
					<reference entity="Danube" number="2" tag="PATIENT-1" type="name">the Danube</reference>
					<reference entity="Budapest" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Hungary" number="4" tag="BRIDGE-1" type="name">Hungary</reference>
					<reference entity="Hungary" number="5" tag="BRIDGE-1" type="demonstrative">that country</reference>
					<reference entity="Hungarian" number="6" tag="PATIENT-2" type="name">Hungarian</reference>
				</references>
				<text>Budapest stands on the Danube. It is a city in Hungary. The language of that country is Hungarian.</text>
				<template>AGENT-1 stands on PATIENT-1 . AGENT-1 is a city in BRIDGE-1 . The language of BRIDGE-1 is PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Danube" number="1" tag="PATIENT-1" type="name">The Danube</reference>
					<reference entity="Budapest" number="2" tag="AGENT-1" type="name">Budapest</reference>
					<reference entity="Hungary" number="3" tag="BRIDGE-1" type="name">Hungary</reference>
					<reference entity="Hungary" number="4" tag="BRIDGE-1" type="description">The country</reference>
					<reference entity="Hungarian" number="5" tag="PATIENT-2" type="name">Hungarian</reference>
					<reference entity="Hungary" number="6" tag="BRIDGE-1" type="pronoun">its</reference>
				</references>
				<text>The Danube passes through Budapest in Hungary. The country has Hungarian as its language.</text>
				<template>PATIENT-1 passes through AGENT-1 in BRIDGE-1 . BRIDGE-1 has PATIENT-2 as BRIDGE-1 language .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Budapest</entity>
				<entity>BRIDGE-1 | Hungary</entity>
				<entity>PATIENT-1 | Danube</entity>
				<entity>PATIENT-2 | Hungarian</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id10" size="3">
			<modifiedtripleset>
				<mtriple>Warsaw | country | Poland</mtriple>
				<mtriple>Warsaw | river | Vistula</mtriple>
				<mtriple>Poland | currency | Złoty</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Warsaw" number="1" tag="AGENT-1" type="name">Warsaw</reference>
					<reference entity="Vistula" number="2" tag="PATIENT-1" type="name">the Vistula</reference>
					<reference entity="Warsaw" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Poland" number="4" tag="BRIDGE-1" type="name">Poland</reference>
					<reference entity="Poland" number="5" tag="BRIDGE-1" type="description">The country</reference>
					<reference entity="Złoty" number="6" tag="PATIENT-2" type="name">the złoty</reference>
				</references>
				<text>Warsaw lies on the Vistula. It is in Poland. The country uses the złoty.</text>
				<template>AGENT-1 lies on PATIENT-1 . AGENT-1 is in BRIDGE-1 . BRIDGE-1 uses PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Warsaw" number="1" tag="AGENT-1" type="name">Warsaw</reference>
					<reference entity="Poland" number="2" tag="BRIDGE-1" type="name">Poland</reference>
					<reference entity="Złoty" number="3" tag="PATIENT-2" type="name">the złoty</reference>
					<reference entity="Warsaw" number="4" tag="AGENT-1" type="name">Warsaw</reference>
					<reference entity="Vistula" number="5" tag="PATIENT-1" type="name">the Vistula</reference>
				</references>
				<text>Warsaw is a city in Poland, whose currency is the złoty. Warsaw stands on the Vistula.</text>
				<template>AGENT-1 is a city in BRIDGE-1 , whose currency is PATIENT-2 . AGENT-1 stands on PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vistula" number="1" tag="PATIENT-1" type="name">The Vistula</reference>
					<reference entity="Warsaw" number="2" tag="AGENT-1" type="name">Warsaw</reference>
					<reference entity="Warsaw" number="3" tag="AGENT-1" type="demonstrative">This city</reference>
					<reference entity="Poland" number="4" tag="BRIDGE-1" type="name">Poland</reference>
					<reference entity="Złoty" number="5" tag="PATIENT-2" type="name">the złoty</reference>
				</references>
				<text>The Vistula flows through Warsaw. This city belongs to Poland, where people pay with the złoty.</text>
				<template>PATIENT-1 flows through AGENT-1 . AGENT-1 belongs to BRIDGE-1 , where people pay with PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Warsaw</entity>
				<entity>BRIDGE-1 | Poland</entity>
				<entity>PATIENT-1 | Vistula</entity>
				<entity>PATIENT-2 | Złoty</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id11" size="3">
			<modifiedtripleset>
				<mtriple>Prague | river | Vltava</mtriple>
				<mtriple>Prague | landmark | Charles_Bridge</mtriple>
				<mtriple>Prague | country | Czech_Republic</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Prague" number="1" tag="AGENT-1" type="name">Prague</reference>
					<reference entity="Czech_Republic" number="2" tag="PATIENT-3" type="name">the Czech Republic</reference>
					<reference entity="Prague" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Vltava" number="4" tag="PATIENT-1" type="name">the Vltava</reference>
					<reference entity="Charles_Bridge" number="5" tag="PATIENT-2" type="name">Charles Bridge</reference>
					<reference entity="Vltava" number="6" tag="PATIENT-1" type="description">the river</reference>
					<reference entity="Prague" number="7" tag="AGENT-1" type="description">the city</reference>
				</references>
				<text>Prague is in the Czech Republic. It lies on the Vltava. Charles Bridge crosses the river in the city.</text>
				<template>AGENT-1 is in PATIENT-3 . AGENT-1 lies on PATIENT-1 . PATIENT-2 crosses PATIENT-1 in AGENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Prague" number="1" tag="AGENT-1" type="name">Prague</reference>
					<reference entity="Vltava" number="2" tag="PATIENT-1" type="name">the Vltava</reference>
					<reference entity="Czech_Republic" number="3" tag="PATIENT-3" type="name">the Czech Republic</reference>
					<reference entity="Prague" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Charles_Bridge" number="5" tag="PATIENT-2" type="name">Charles Bridge</reference>
				</references>
				<text>Prague stands on the Vltava in the Czech Republic, and its landmarks include Charles Bridge.</text>
				<template>AGENT-1 stands on PATIENT-1 in PATIENT-3 , and AGENT-1 landmarks include PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Charles_Bridge" number="1" tag="PATIENT-2" type="name">Charles Bridge</reference>
					<reference entity="Prague" number="2" tag="AGENT-1" type="name">Prague</reference>
					<reference entity="Prague" number="3" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Vltava" number="4" tag="PATIENT-1" type="name">the Vltava</reference>
					<reference entity="Prague" number="5" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Czech_Republic" number="6" tag="PATIENT-3" type="name">the Czech Republic</reference>
				</references>
				<text>Charles Bridge is a landmark of Prague. The city is on the Vltava. It belongs to the Czech Republic.</text>
				<template>PATIENT-2 is a landmark of AGENT-1 . AGENT-1 is on PATIENT-1 . AGENT-1 belongs to PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Prague</entity>
				<entity>PATIENT-1 | Vltava</entity>
				<entity>PATIENT-2 | Charles_Bridge</entity>
				<entity>PATIENT-3 | Czech_Republic</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id12" size="3">
			<modifiedtripleset>
				<mtriple>Salzburg | country | Austria</mtriple>
				<mtriple>Salzburg | river | Salzach</mtriple>
				<mtriple>Austria | capital | Vienna</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Salzburg" number="1" tag="AGENT-1" type="name">Salzburg</reference>
					<reference entity="Salzach" number="2" tag="PATIENT-1" type="name">the Salzach</reference>
					<reference entity="Salzburg" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Austria" number="4" tag="BRIDGE-1" type="name">Austria</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
				</references>
				<text>Salzburg lies on the Salzach. It is in Austria, whose capital is Vienna.</text>
				<template>AGENT-1 lies on PATIENT-1 . AGENT-1 is in BRIDGE-1 , whose capital is PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Salzburg" number="1" tag="AGENT-1" type="name">Salzburg</reference>
					<reference entity="Austria" number="2" tag="BRIDGE-1" type="name">Austria</reference>
					<reference entity="Austria" number="3" tag="BRIDGE-1" type="description">The country</reference>
					<reference entity="Austria" number="4" tag="BRIDGE-1" type="pronoun">its</reference>
					<reference entity="Vienna" number="5" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Salzburg" number="6" tag="AGENT-1" type="name">Salzburg</reference>
					<reference entity="Salzach" number="7" tag="PATIENT-1" type="name">the Salzach</reference>
				</references>
				<text>Salzburg is a city in Austria. The country has its capital in Vienna. Salzburg stands on the Salzach.</text>
				<template>AGENT-1 is a city in BRIDGE-1 . BRIDGE-1 has BRIDGE-1 capital in PATIENT-2 . AGENT-1 stands on PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Vienna" number="1" tag="PATIENT-2" type="name">Vienna</reference>
					<reference entity="Austria" number="2" tag="BRIDGE-1" type="name">Austria</reference>
					<reference entity="Salzburg" number="3" tag="AGENT-1" type="name">Salzburg</reference>
					<reference entity="Salzach" number="4" tag="PATIENT-1" type="name">the Salzach</reference>
					<reference entity="Austria" number="5" tag="BRIDGE-1" type="demonstrative">that country</reference>
				</references>
				<text>Vienna is the capital of Austria. Salzburg, on the Salzach, is another city in that country.</text>
				<template>PATIENT-2 is the capital of BRIDGE-1 . AGENT-1 , on PATIENT-1 , is another city in BRIDGE-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Salzburg</entity>
				<entity>BRIDGE-1 | Austria</entity>
				<entity>PATIENT-1 | Salzach</entity>
				<entity>PATIENT-2 | Vienna</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id13" size="3">
			<modifiedtripleset>
				<mtriple>London | country | England</mtriple>
				<mtriple>London | river | Thames</mtriple>
				<mtriple>London | museum | British_Museum</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="London" number="1" tag="AGENT-1" type="name">London</reference>
					<reference entity="England" number="2" tag="PATIENT-1" type="name">England</reference>
					<reference entity="London" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Thames" number="4" tag="PATIENT-2" type="name">the Thames</reference>
					<reference entity="London" number="5" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="British_Museum" number="6" tag="PATIENT-3" type="name">the British Museum</reference>
				</references>
				<text>London is a city in England. It stands on the Thames. Its museums include the British Museum.</text>
				<template>AGENT-1 is a city in PATIENT-1 . AGENT-1 stands on PATIENT-2 . AGENT-1 museums include PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="British_Museum" number="1" tag="PATIENT-3" type="name">The British Museum</reference>
					<reference entity="London" number="2" tag="AGENT-1" type="name">London</reference>
					<reference entity="England" number="3" tag="PATIENT-1" type="name">England</reference>
					<reference entity="London" number="4" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Thames" number="5" tag="PATIENT-2" type="name">the Thames</reference>
				</references>
				<text>The British Museum is in London, England. The city lies on the Thames.</text>
				<template>PATIENT-3 is in AGENT-1 , PATIENT-1 . AGENT-1 lies on PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Thames" number="1" tag="PATIENT-2" type="name">The Thames</reference>
					<reference entity="London" number="2" tag="AGENT-1" type="name">London</reference>
					<reference entity="England" number="3" tag="PATIENT-1" type="name">England</reference>
					<reference entity="London" number="4" tag="AGENT-1" type="demonstrative">This city</reference>
					<reference entity="British_Museum" number="5" tag="PATIENT-3" type="name">the British Museum</reference>
				</references>
				<text>The Thames runs through London in England. This city is home to the British Museum.</text>
				<template>PATIENT-2 runs through AGENT-1 in PATIENT-1 . AGENT-1 is home to PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | London</entity>
				<entity>PATIENT-1 | England</entity>
				<entity>PATIENT-2 | Thames</entity>
				<entity>PATIENT-3 | British_Museum</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id14" size="4">
			<modifiedtripleset>
				<mtriple>Florence | country | Italy</mtriple>
				<mtriple>Florence | river | Arno</mtriple>
				<mtriple>Florence | museum | Uffizi</mtriple>
				<mtriple>Italy | capital | Rome</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Florence" number="1" tag="AGENT-1" type="name">Florence</reference>
					<reference entity="Arno" number="2" tag="PATIENT-1" type="name">the Arno</reference>
					<reference entity="Florence" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Italy" number="4" tag="BRIDGE-1" type="name">Italy</reference>
					<reference entity="Italy" number="5" tag="BRIDGE-1" type="description">the country</reference>
					<reference entity="Rome" number="6" tag="PATIENT-3" type="name">Rome</reference>
					<reference entity="Florence" number="7" tag="AGENT-1" type="name">Florence</reference>
					<reference entity="Uffizi" number="8" tag="PATIENT-2" type="name">the Uffizi</reference>
				</references>
				<text>Florence lies on the Arno. It is in Italy. The capital of the country is Rome. Florence is home to the Uffizi.</text>
				<template>AGENT-1 lies on PATIENT-1 . AGENT-1 is in BRIDGE-1 . The capital of BRIDGE-1 is PATIENT-3 . AGENT-1 is home to PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Florence" number="1" tag="AGENT-1" type="name">Florence</reference>
					<reference entity="Florence" number="2" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Uffizi" number="3" tag="PATIENT-2" type="name">the Uffizi</reference>
					<reference entity="Florence" number="4" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Arno" number="5" tag="PATIENT-1" type="name">the Arno</reference>
					<reference entity="Italy" number="6" tag="BRIDGE-1" type="name">Italy</reference>
					<reference entity="Rome" number="7" tag="PATIENT-3" type="name">Rome</reference>
				</references>
				<text>Florence is known for its museum, the Uffizi. The city stands on the Arno in Italy, whose capital is Rome.</text>
				<template>AGENT-1 is known for AGENT-1 museum , PATIENT-2 . AGENT-1 stands on PATIENT-1 in BRIDGE-1 , whose capital is PATIENT-3 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Uffizi" number="1" tag="PATIENT-2" type="name">The Uffizi</reference>
					<reference entity="Florence" number="2" tag="AGENT-1" type="name">Florence</reference>
					<reference entity="Arno" number="3" tag="PATIENT-1" type="name">the Arno</reference>
					<reference entity="Florence" number="4" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Italy" number="5" tag="BRIDGE-1" type="name">Italy</reference>
					<reference entity="Italy" number="6" tag="BRIDGE-1" type="demonstrative">That country</reference>
					<reference entity="Rome" number="7" tag="PATIENT-3" type="name">Rome</reference>
				</references>
				<text>The Uffizi is in Florence, a city on the Arno. The city belongs to Italy. That country is governed from Rome.</text>
				<template>PATIENT-2 is in AGENT-1 , a city on PATIENT-1 . AGENT-1 belongs to BRIDGE-1 . BRIDGE-1 is governed from PATIENT-3 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Florence</entity>
				<entity>BRIDGE-1 | Italy</entity>
				<entity>PATIENT-1 | Arno</entity>
				<entity>PATIENT-2 | Uffizi</entity>
				<entity>PATIENT-3 | Rome</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
