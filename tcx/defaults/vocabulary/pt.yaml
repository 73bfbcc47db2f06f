# Portuguese
stop: >-
  ao aos à às após até com como contra dos das ela ele eles em entre essa esse está estão este foi
  foram há isso já mais mas menos muito na nas não nem nos num numa onde os ou para pela pelas pelo
  pelos pode podem por qual quais quando quanto que quem se sem ser será seu seus sua suas são só sobre
  também tem têm ter um uma vai vão veja entenda saiba diz dizem afirma anuncia lança aponta faz quer
  deve sobe cai chega fica novo novos novas maior melhor primeiro primeira dois duas três hoje ontem
  janeiro fevereiro março maio junho julho setembro outubro novembro dezembro feira divulgação reprodução
links: de da
generic: >-
  acordo ano aumento caso cidade dados dia empresa estudo governo grupo indústria investimento lei
  mercado mês mundo país plano preço presidente produção projeto risco semana serviço setor tecnologia
units: milhão milhões bilhão bilhões reais anos dias
places: eua brasileiro brasileira rússia ucrânia japão alemanha frança
outlets: [Folha, Estadão, Agência Brasil, Lusa]
