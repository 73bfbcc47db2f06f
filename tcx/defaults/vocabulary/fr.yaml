# French
stop: >-
  à afin alors après au aucun aussi autre autres aux avant avec avoir ce cela ces cet cette chez comme
  comment contre dans depuis deux dont elle elles en encore entre est et été être fait faire faut
  il ils je la le les leur leurs lors lui mais malgré même moins ne ni nos notre nous on ont ou où par
  pas pendant peut peuvent plus plusieurs pour pourquoi près quand que quel quelle quels qui quoi sa
  sans se selon ses sont sous sur toujours tous tout toute toutes très trois un une va vers veut vont
  vos votre vous annonce lance affirme appelle assure estime dit doit reste nouveau nouveaux nouvel
  nouvelle nouvelles grand grande premier première dernier dernière hui reportage entretien tribune
  janvier février avril mai juin juillet août septembre octobre novembre décembre
  lundi mardi mercredi jeudi vendredi samedi dimanche vidéo
links: de du des
generic: >-
  accord an année crise direct données entreprise état étude gouvernement groupe guerre hausse jour loi
  marché ministre mois monde mort pays personne président prix projet rapport risque secteur semaine
  sommet attaque frappe nuit droits
units: milliard milliards ans jours heures
places: >-
  etats états unis chine chinois russie russe allemagne japon français française européen européenne
  américain américaine américains iranien israël moyen orient téhéran moscou golfe arabie saoudite
outlets: [Le Monde, Le Figaro, franceinfo]
