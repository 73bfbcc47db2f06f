# German
stop: >-
  ab aber alle als auch auf aus bei beim bis bleibt das dass dem den der des diese dieser dieses doch
  drei durch ein eine einem einen einer eines er erste ersten es für gegen geht gibt haben hat ihr ihre
  im immer ins ist jetzt kann kein keine kommt können macht machen mehr mit muss müssen nach neue neuen
  neuer neues nicht noch nun nur ob oder ohne schon sein seine seit sich sie sind soll sollen startet
  steigt sinkt trotz über um und uns unter viele vom vor warnt warum weiter wegen wenn wer werden wie
  wieder wir wird wo wurde zeigt zu zum zur zwei zwischen fordert plant kündigt setzt stellt bringt heute
  januar februar märz juni juli oktober dezember montag dienstag mittwoch donnerstag freitag samstag sonntag
links: von
generic: >-
  arbeit bericht daten entwicklung ergebnis firma folgen forschende forscher forschung frage geld gesetz
  hochschule industrie jahr kosten kritik krise kunden land länder markt menschen milliardenhöhe politik
  preis preise problem projekt regierung risiko stadt studie system tag technik technologie universität
  unternehmen welt wirtschaft woche zeit ziel zukunft ki chef konzern branche millionenhöhe überblick
units: prozent millionen milliarden mio mrd jahre jahren tage
places: deutschland deutsche deutschen russland frankreich österreich schweiz
outlets: [dpa, Spiegel, Handelsblatt, Tagesschau]
