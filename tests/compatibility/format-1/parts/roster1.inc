side french "Armée du Nord" first men 45,000
  player Ash
  leader Ney marshall commands wing command A leadership B at (1,1)
  leader d’Erlon brigadier command c leadership d
  unit 1/30 "1/30e Ligne" line infantry battalion men 700 at (1,1) facing right
  unit "Vieille Garde" guard foot infantry regiment men 1,200
  unit cuir heavy cavalry squadron men 150
  unit canon guard horse battery guns 8
