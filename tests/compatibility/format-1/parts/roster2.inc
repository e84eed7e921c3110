side allied
  army anglo "Anglo-Dutch" men 40,000
    player Birch
    leader Picton major-general commands division command B leadership A
    leader Uxbridge colonel commands corps command E leadership F
    unit greys guard cavalry regiment men 400
    unit gren converged grenadier battalion men 200
    unit lw landwehr regiment men 900
    unit cart wagon supply 300
  army prussian of allied men 20,000
    player Cedar of allied
    unit opol opolochenie men 300
    unit jäger skirmishers men 80
