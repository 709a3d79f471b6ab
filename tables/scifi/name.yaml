person:
  - <given> <family>
  - <spacer_given> <family>
  - <given> <spacer_family>
  - <west_african_given> <west_african_family>
  - <south_asian_given> <south_asian_family>
  - <iberian_given> <iberian_family>
  - <japanese_given> <japanese_family>
  - <arabic_given> <arabic_family>

given:
  - Anouk
  - Bao
  - Dagny
  - Emre
  - Farid
  - Gethin
  - Hemi
  - Ilse
  - Jomo
  - Kalani
  - Leocadia
  - Mirek
  - Nasrin
  - Oisín
  - Paavo
  - Quilla
  - Rangi
  - Sunniva
  - Tendai
  - Ulla
  - Vesna
  - Wanjiru
  - Ximena
  - Yerlan
  - Zofia
  - Aigerim
  - Bram
  - Dawit
  - Eun-ji
  - Sione
  - Thandeka
  - Linh
  - Noam
  - Temuulen
  - Marit
  - Ansel
  - Dilnoza
  - Ruslan
  - Ngaire
  - Wen

family:
  - Abenov
  - Baptiste
  - Castellanos
  - Dlamini
  - Eriksen
  - Fonoti
  - Gebre
  - Halloran
  - Ilunga
  - Jansons
  - Kowalczyk
  - Lindqvist
  - Macaraeg
  - Nakhle
  - Öztürk
  - Pereira
  - Quispe
  - Rautio
  - Santoso
  - Tkachenko
  - Urquhart
  - Varga
  - Waweru
  - Xiong
  - Yazzie
  - Zielinski
  - Achterberg
  - Beridze
  - Dang
  - Hwang
  - Moyo
  - Petrosyan
  - Rahimi
  - Taufa
  - Brankov
  - Cheung

spacer_given:
  - Apogee
  - Zenith
  - Tycho
  - Halley
  - Kelvin
  - Deneb
  - Mizar
  - Landfall
  - Perigee
  - Ceres
  - Umbra
  - Azimuth
  - Tethys
  - Parsec
  - Thrift
  - Janus
  - Sidereal
  - Nadir
  - Alcor
  - Gimbal

spacer_family:
  - Aftdeck
  - Ringside
  - Longburn
  - Coldberth
  - Farhaul
  - Spinward
  - Ninthgen
  - Tankborn
  - Hullwright
  - Icecutter
  - of Dome Six
  - of the Third Watch
  - Lastlanding
  - Airkeeper
  - Keelson
  - Outbound

west_african_given:
  - Adaeze
  - Bisi
  - Chidi
  - Folake
  - Ifeoma
  - Kunle
  - Nkem
  - Obinna
  - Temi
  - Yewande

west_african_family:
  - Adeyinka
  - Anyanwu
  - Bamgbose
  - Ezeani
  - Fadipe
  - Nwosu
  - Odukoya
  - Ogunleye
  - Oyelaran
  - Udeh

south_asian_given:
  - Anjali
  - Devika
  - Harini
  - Ishaan
  - Kiran
  - Meenal
  - Nikhil
  - Pranav
  - Tanvi
  - Uday

south_asian_family:
  - Barve
  - Chaudhary
  - Deshmukh
  - Gokhale
  - Hegde
  - Kamath
  - Nambiar
  - Pillai
  - Sengupta
  - Thakkar

iberian_given:
  - Amparo
  - Baltasar
  - Celeste
  - Efraín
  - Inés
  - Joaquín
  - Maite
  - Nicanor
  - Rocío
  - Tadeo

iberian_family:
  - Arriaga
  - Bermúdez
  - Cifuentes
  - Escalante
  - Ibarra
  - Maldonado
  - Olmedo
  - Quiñones
  - Urrutia
  - Zamora

japanese_given:
  - Akane
  - Chihiro
  - Daigo
  - Fumika
  - Isamu
  - Kaoru
  - Michiru
  - Nozomi
  - Shun
  - Tetsu

japanese_family:
  - Arakaki
  - Fujisaki
  - Hirasawa
  - Iwase
  - Kuwata
  - Mizuhara
  - Nagase
  - Shimabukuro
  - Tachibana
  - Yanagi

arabic_given:
  - Amal
  - Bassam
  - Dalia
  - Ghassan
  - Hanan
  - Idris
  - Lubna
  - Nour
  - Samira
  - Ziad

arabic_family:
  - Attar
  - Barakat
  - Dabbagh
  - Fakhoury
  - Haddad
  - Jaber
  - Khalidi
  - Mansour
  - Najjar
  - Zaytoun
