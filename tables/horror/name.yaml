person:
  - <isles_given> <isles_family>
  - <american_given> <american_family>
  - <hispanic_given> <hispanic_family>
  - <nordic_given> <nordic_family>
  - <japanese_given> <japanese_family>
  - <bengali_given> <bengali_family>
  - <yoruba_given> <yoruba_family>
  - <levantine_given> <levantine_family>
  - <czech_given> <czech_family>
  - <isles_given> <american_family>
  - <american_given> <isles_family>

isles_given:
  - Ada
  - Ambrose
  - Agnes
  - Barnaby
  - Constance
  - Cuthbert
  - Dorcas
  - Edmund
  - Enid
  - Gideon
  - Hester
  - Jonah
  - Judith
  - Lettice
  - Linus
  - Maud
  - Morwenna
  - Noel
  - Osric
  - Phoebe
  - Rhoda
  - Rufus
  - Tamsin
  - Tobias
  - Ursula
  - Wilfred
  - Winifred
  - Ivor
  - Nessa
  - Alec

isles_family:
  - Ashby
  - Bellwether
  - Cattermole
  - Crake
  - Dimmock
  - Eccles
  - Fenn
  - Garrow
  - Gedge
  - Haddow
  - Hobday
  - Inchbald
  - Jessop
  - Kettley
  - Larkham
  - Maddern
  - Nance
  - Orchard
  - Pask
  - Quill
  - Rudge
  - Sallow
  - Tebbutt
  - Thirkell
  - Tregear
  - Umpleby
  - Wrack
  - Yelland
  - Loveday
  - Mabey

american_given:
  - Alma
  - Amos
  - Cleo
  - Delphine
  - Eudora
  - Ezra
  - Harlan
  - Inez
  - Josiah
  - Lorna
  - Luther
  - Mercy
  - Odessa
  - Orrin
  - Roscoe
  - Thea
  - Vernon
  - Zelma

american_family:
  - Alcorn
  - Broussard
  - Coffin
  - Dabney
  - Eastlake
  - Fontenot
  - Gaskins
  - Hatch
  - Ledbetter
  - Mabry
  - Peabody
  - Pruitt
  - Stroud
  - Tolliver
  - Upshaw
  - Varnum
  - Wickes
  - Yoder

hispanic_given:
  - Amparo
  - Anselmo
  - Benigno
  - Casilda
  - Consuelo
  - Eusebio
  - Fermín
  - Inés
  - Leandro
  - Nieves
  - Remedios
  - Tomás

hispanic_family:
  - Arriaga
  - Barragán
  - Cifuentes
  - Escalante
  - Figueroa
  - Ibarra
  - Lozano
  - Mondragón
  - Olmedo
  - Quiroga
  - Urrutia
  - Zamudio

nordic_given:
  - Aksel
  - Bodil
  - Dagny
  - Eskil
  - Gudrun
  - Halvard
  - Ingeborg
  - Oddvar
  - Ragna
  - Solveig
  - Torunn
  - Vidar

nordic_family:
  - Aasland
  - Brekke
  - Dalgaard
  - Fosse
  - Haugland
  - Kvamme
  - Lindqvist
  - Myhre
  - Nyland
  - Rønning
  - Skogstad
  - Tveit

japanese_given:
  - Chiyo
  - Fumiko
  - Haruo
  - Isamu
  - Kiyoshi
  - Michiko
  - Noboru
  - Shizue
  - Sumiko
  - Tatsuo

japanese_family:
  - Amemiya
  - Furukawa
  - Hirasaka
  - Kuwabara
  - Minagawa
  - Nagase
  - Shiomi
  - Tachibana
  - Uehara
  - Yanagi

bengali_given:
  - Amiya
  - Bimal
  - Charulata
  - Haren
  - Kamala
  - Kanan
  - Mrinal
  - Nirmala
  - Tarapada
  - Shefali

bengali_family:
  - Bhowmik
  - Bhaduri
  - Dutta
  - Ghoshal
  - Gangopadhyay
  - Lahiri
  - Majumdar
  - Mallick
  - Sanyal
  - Talukdar

yoruba_given:
  - Abiodun
  - Adunni
  - Bamidele
  - Folake
  - Kehinde
  - Morenike
  - Olumide
  - Taiwo
  - Titilayo
  - Yewande

yoruba_family:
  - Adelabu
  - Akinwande
  - Ajibola
  - Fadipe
  - Fashola
  - Ogunleye
  - Oyelaran
  - Salako
  - Sowande
  - Odunsi

levantine_given:
  - Adib
  - Farid
  - Hanan
  - Jamila
  - Mounir
  - Nabil
  - Najla
  - Salma
  - Widad
  - Yusuf

levantine_family:
  - Antoun
  - Bitar
  - Dagher
  - Haddad
  - Kassab
  - Mansour
  - Nassar
  - Sabbagh
  - Shammas
  - Zahran

czech_given:
  - Alois
  - Dorota
  - Hedvika
  - Ilona
  - Kamil
  - Ludmila
  - Milena
  - Otakar
  - Radim
  - Vilém
  - Zdenka
  - Cyril

czech_family:
  - Janů
  - Kočí
  - Krejčí
  - Vítů
  - Petrů
  - Pavlů
  - Hořejší
  - Dolejší
  - Tachecí
  - Jirků
