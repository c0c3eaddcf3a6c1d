<?xml version="1.0" encoding="UTF-8"?>
<benchmark labelled-by="model">
	<entries>
		<entry category="City" eid="Id1" size="3">
			<modifiedtripleset>
				<mtriple>Vienna | landmark | Karlskirche</mtriple>
				<mtriple>Vienna | airport | Vienna_International_Airport</mtriple>
				<mtriple>Vienna_International_Airport | location | Schwechat</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Vienna" number="1" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Karlskirche" number="2" tag="PATIENT-1" type="name">the Karlskirche</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="Vienna_International_Airport" number="4" tag="BRIDGE-1" type="name">Vienna International Airport</reference>
					<reference entity="Vienna_International_Airport" number="5" tag="BRIDGE-1" type="description">The airport</reference>
					<reference entity="Schwechat" number="6" tag="PATIENT-2" type="name">Schwechat</reference>
				</references>
				<text>Vienna is home to the Karlskirche. It is served by Vienna International Airport. The airport is in Schwechat.</text>
				<template>AGENT-1 is home to PATIENT-1 . AGENT-1 is served by BRIDGE-1 . BRIDGE-1 is in PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Vienna_International_Airport" number="1" tag="BRIDGE-1" type="name">Vienna International Airport</reference>
					<reference entity="Schwechat" number="2" tag="PATIENT-2" type="name">Schwechat</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="4" tag="AGENT-1" type="description">The city</reference>
					<reference entity="Karlskirche" number="5" tag="PATIENT-1" type="name">the Karlskirche</reference>
					<reference entity="Vienna" number="6" tag="AGENT-1" type="pronoun">its</reference>
				</references>
				<text>Vienna International Airport in Schwechat serves Vienna. The city counts the Karlskirche among its landmarks.</text>
				<template>BRIDGE-1 in PATIENT-2 serves AGENT-1 . AGENT-1 counts PATIENT-1 among AGENT-1 landmarks .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Karlskirche" number="1" tag="PATIENT-1" type="name">The Karlskirche</reference>
					<reference entity="Vienna" number="2" tag="AGENT-1" type="name">Vienna</reference>
					<reference entity="Vienna" number="3" tag="AGENT-1" type="demonstrative">This city</reference>
					<reference entity="Vienna" number="4" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Vienna_International_Airport" number="5" tag="BRIDGE-1" type="name">Vienna International Airport</reference>
					<reference entity="Schwechat" number="6" tag="PATIENT-2" type="name">Schwechat</reference>
				</references>
				<text>The Karlskirche stands in Vienna. This city has its airport, Vienna International Airport, in Schwechat.</text>
				<template>PATIENT-1 stands in AGENT-1 . AGENT-1 has AGENT-1 airport , BRIDGE-1 , in PATIENT-2 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Vienna</entity>
				<entity>PATIENT-1 | Karlskirche</entity>
				<entity>BRIDGE-1 | Vienna_International_Airport</entity>
				<entity>PATIENT-2 | Schwechat</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id2" size="3">
			<modifiedtripleset>
				<mtriple>Amsterdam | province | North_Holland</mtriple>
				<mtriple>North_Holland | country | Netherlands</mtriple>
				<mtriple>Amsterdam | airport | Schiphol</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Amsterdam" number="1" tag="AGENT-1" type="name">Amsterdam</reference>
					<reference entity="North_Holland" number="2" tag="BRIDGE-1" type="name">North Holland</reference>
					<reference entity="North_Holland" number="3" tag="BRIDGE-1" type="description">The province</reference>
					<reference entity="Netherlands" number="4" tag="PATIENT-1" type="description">the Netherlands</reference>
					<reference entity="Amsterdam" number="5" tag="AGENT-1" type="name">Amsterdam</reference>
					<reference entity="Schiphol" number="6" tag="PATIENT-2" type="name">Schiphol</reference>
				</references>
				<text>Amsterdam is in North Holland. The province is part of the Netherlands. Amsterdam is served by Schiphol.</text>
				<template>AGENT-1 is in BRIDGE-1 . BRIDGE-1 is part of PATIENT-1 . AGENT-1 is served by PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Amsterdam" number="1" tag="AGENT-1" type="name">Amsterdam</reference>
					<reference entity="Schiphol" number="2" tag="PATIENT-2" type="name">Schiphol</reference>
					<reference entity="Amsterdam" number="3" tag="AGENT-1" type="pronoun">It</reference>
					<reference entity="North_Holland" number="4" tag="BRIDGE-1" type="name">North Holland</reference>
					<reference entity="Netherlands" number="5" tag="PATIENT-1" type="name">the Netherlands</reference>
				</references>
				<text>Amsterdam is served by Schiphol. It lies in North Holland in the Netherlands.</text>
				<template>AGENT-1 is served by PATIENT-2 . AGENT-1 lies in BRIDGE-1 in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Schiphol" number="1" tag="PATIENT-2" type="name">Schiphol</reference>
					<reference entity="Amsterdam" number="2" tag="AGENT-1" type="name">Amsterdam</reference>
					<reference entity="Amsterdam" number="3" tag="AGENT-1" type="description">The city</reference>
					<reference entity="North_Holland" number="4" tag="BRIDGE-1" type="name">North Holland</reference>
					<reference entity="Netherlands" number="5" tag="PATIENT-1" type="name">the Netherlands</reference>
				</references>
				<text>Schiphol is the airport of Amsterdam. The city belongs to North Holland, a province of the Netherlands.</text>
				<template>PATIENT-2 is the airport of AGENT-1 . AGENT-1 belongs to BRIDGE-1 , a province of PATIENT-1 .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Amsterdam</entity>
				<entity>BRIDGE-1 | North_Holland</entity>
				<entity>PATIENT-1 | Netherlands</entity>
				<entity>PATIENT-2 | Schiphol</entity>
			</entitymap>
		</entry>
		<entry category="City" eid="Id3" size="3">
			<modifiedtripleset>
				<mtriple>Paris | landmark | Arc_de_Triomphe</mtriple>
				<mtriple>Arc_de_Triomphe | completionYear | 1836</mtriple>
				<mtriple>Paris | language | French</mtriple>
			</modifiedtripleset>
			<lex comment="good" lid="Id1">
				<references>
					<reference entity="Paris" number="1" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="Arc_de_Triomphe" number="2" tag="BRIDGE-1" type="name">the Arc de Triomphe</reference>
					<reference entity="Arc_de_Triomphe" number="3" tag="BRIDGE-1" type="demonstrative">This monument</reference>
					<reference entity="1836" number="4" tag="PATIENT-1" type="name">1836</reference>
					<reference entity="Paris" number="5" tag="AGENT-1" type="description">the city</reference>
					<reference entity="French" number="6" tag="PATIENT-2" type="name">French</reference>
				</references>
				<text>Paris is home to the Arc de Triomphe. This monument was completed in 1836. People in the city speak French.</text>
				<template>AGENT-1 is home to BRIDGE-1 . BRIDGE-1 was completed in PATIENT-1 . People in AGENT-1 speak PATIENT-2 .</template>
			</lex>
			<lex comment="good" lid="Id2">
				<references>
					<reference entity="Paris" number="1" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="French" number="2" tag="PATIENT-2" type="name">French</reference>
					<reference entity="Paris" number="3" tag="AGENT-1" type="pronoun">its</reference>
					<reference entity="Paris" number="4" tag="AGENT-1" type="pronoun">Its</reference>
					<reference entity="Arc_de_Triomphe" number="5" tag="BRIDGE-1" type="name">the Arc de Triomphe</reference>
					<reference entity="1836" number="6" tag="PATIENT-1" type="name">1836</reference>
				</references>
				<text>Paris has French as its language. Its landmarks include the Arc de Triomphe, finished in 1836.</text>
				<template>AGENT-1 has PATIENT-2 as AGENT-1 language . AGENT-1 landmarks include BRIDGE-1 , finished in PATIENT-1 .</template>
			</lex>
			<lex comment="good" lid="Id3">
				<references>
					<reference entity="Arc_de_Triomphe" number="1" tag="BRIDGE-1" type="name">The Arc de Triomphe</reference>
					<reference entity="1836" number="2" tag="PATIENT-1" type="name">1836</reference>
					<reference entity="Arc_de_Triomphe" number="3" tag="BRIDGE-1" type="pronoun">It</reference>
					<reference entity="Paris" number="4" tag="AGENT-1" type="name">Paris</reference>
					<reference entity="French" number="5" tag="PATIENT-2" type="name">French</reference>
				</references>
				<text>The Arc de Triomphe was completed in 1836. It stands in Paris, where French is spoken.</text>
				<template>BRIDGE-1 was completed in PATIENT-1 . BRIDGE-1 stands in AGENT-1 , where PATIENT-2 is spoken .</template>
			</lex>
			<entitymap>
				<entity>AGENT-1 | Paris</entity>
				<entity>BRIDGE-1 | Arc_de_Triomphe</entity>
				<entity>PATIENT-1 | 1836</entity>
				<entity>PATIENT-2 | French</entity>
			</entitymap>
		</entry>
	</entries>
</benchmark>
