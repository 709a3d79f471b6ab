person:
  - <given> <byname>
  - <given> of <home>
  - <given> the <epithet>
  - <akan_given> <akan_family>
  - <persian_given> <persian_family>
  - <georgian_given> <georgian_family>
  - <japanese_given> <japanese_family>
  - <basque_given> <basque_family>
  - <andean_given> <andean_family>

given:
  - Amina
  - Baraka
  - Zuhura
  - Juma
  - Sanaa
  - Idris
  - Zaynab
  - Harun
  - Layth
  - Tiziri
  - Temür
  - Altan
  - Saran
  - Batu
  - Aigerim
  - Yerlan
  - Ilango
  - Kayal
  - Kaveri
  - Devika
  - Madhav
  - Ketaki
  - Dewi
  - Bayu
  - Wulan
  - Bagus
  - Dalisay
  - Bayani
  - Linh
  - Quang
  - Meilin
  - Bao
  - Haneul
  - Xóchitl
  - Citlali
  - Yaotl
  - Makeda
  - Tesfaye
  - Selam
  - Nkechi
  - Obinna
  - Sira
  - Bakary
  - Tendai
  - Thandeka
  - Milica
  - Radovan
  - Vesna
  - Ilinca
  - Sorin
  - Oisín
  - Gráinne
  - Nerys
  - Emrys
  - Sigrún
  - Ketil
  - Aino
  - Inês
  - Baltasar
  - Despina
  - Leilani
  - Tavita
  - Anahit
  - Tigran

byname:
  - Saltfoot
  - Ninebells
  - Copperhand
  - Reedcutter
  - Half-Moon
  - Owl-Friend
  - Drumwaker
  - Twice-Born
  - Milletseed
  - Goatherd
  - Rainbringer
  - Lampwright
  - Far-Walker
  - Pepperpot
  - Ashcloak
  - Honeytongue
  - Three-Rivers
  - Kettleback
  - Wellfinder
  - Tigerbait
  - No-Sandals
  - Threadneedle
  - Crookstaff
  - Latecomer

home:
  - the Salt Road
  - Heron Ford
  - the Seven Wells
  - Tamarind Gate
  - the Low Kilns
  - Jackal Pass
  - the Reed Isles
  - Old Cinnabar
  - the Top Terrace
  - Mulberry Bend
  - the Dry Sea
  - Buffalo Marsh
  - the Indigo Vats
  - Two Baobabs
  - the Last Ferry
  - Quince Hill
  - the Cloud Steps
  - No Fixed Shrine
  - Pelican Quay
  - the Burnt Palace

epithet:
  - Unhurried
  - Twice-Pardoned
  - Uninvited
  - Left-Handed
  - Almost Wise
  - Undrowned
  - Well-Informed
  - Moth
  - Mongoose
  - Lesser
  - Sleepless
  - Forsworn
  - Singed
  - Tortoise
  - Open-Handed
  - Overdue
  - Jackdaw
  - Unlikely
  - Thrice-Wed
  - Returned

akan_given:
  - Abena
  - Akosua
  - Kwaku
  - Yaw
  - Afua
  - Kwabena
  - Adwoa
  - Esi
  - Kojo
  - Ekua

akan_family:
  - Amoako
  - Asiedu
  - Kusi
  - Agyei
  - Dankwa
  - Boakye
  - Gyamfi
  - Kyei

persian_given:
  - Golnar
  - Bahram
  - Roshanak
  - Farhad
  - Mahvash
  - Kaveh
  - Parvaneh
  - Siavash
  - Anahita
  - Bijan

persian_family:
  - Kamangar
  - Zargar
  - Sabbagh
  - Najjar
  - Kuzegar
  - Baghban
  - Sareban
  - Daryabeygi

georgian_given:
  - Tinatin
  - Vakhtang
  - Ketevan
  - Zaza
  - Mzia
  - Otar
  - Rusudan
  - Bakur
  - Darejan
  - Tariel

georgian_family:
  - Mchedlidze
  - Khutsishvili
  - Gogoladze
  - Natroshvili
  - Tsiklauri
  - Chkhaidze
  - Meparishvili
  - Gigauri

japanese_given:
  - Chiyo
  - Genzō
  - Suzu
  - Heisuke
  - Kinu
  - Jinbei
  - Tsuru
  - Sakichi
  - Ume
  - Gorō

japanese_family:
  - Kurobe
  - Minase
  - Shiomi
  - Kuzuha
  - Hayase
  - Tsukumo
  - Yanagi
  - Isurugi

basque_given:
  - Oihana
  - Eneko
  - Amaia
  - Beñat
  - Garazi
  - Otsoa
  - Maite
  - Peru
  - Nahia
  - Antso

basque_family:
  - Errotaberri
  - Zubiondo
  - Iturralde
  - Haritzaga
  - Mendiburu
  - Olaetxea
  - Larralde
  - Goikoa

andean_given:
  - Sisa
  - Illapa
  - Killa
  - Rumi
  - Urpi
  - Waman
  - Chaska
  - Kuntur
  - Quyllur
  - Atuq

andean_family:
  - Quispe
  - Mamani
  - Condori
  - Huanca
  - Ticona
  - Apaza
  - Choque
  - Sullca
