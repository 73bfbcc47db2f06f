# Spanish
stop: >-
  a al algo ante antes aquí así aún aunque bajo cada casi como cómo con contra cual cuál cuáles cuando
  cuándo cuánto cuánta cuántos desde después donde dónde durante e el él ella ellos en entre era es esa
  ese eso esta está están estas este esto estos fue fueron ha hacia han hasta hay hoy la las le les lo
  los más me menos mi mientras muy nada ni no nos o otra otro otros para pero por porque pese que qué
  quien quién quiénes se según ser será serán sí si sin sobre solo son su sus también tan te tiene
  tienen toda todas todo todos tras tu un una uno unos va van vez y ya ahora ayer mañana
  nuevo nueva nuevos nuevas gran grandes mayor mejor mejores primer primera último última últimos
  próximo fuerte clave claves dos tres cuatro cinco puede pueden podría debe hace hacer hizo dijo dice
  anuncia anunció lanza lanzó confirma confirmó advierte advirtió busca llega llegó sube subió suben
  baja bajó cae cayó caen cierra cerró abre abrió sigue siguen vuelve volvió quiere pide pidió revela
  reveló presenta presentó avanza crece pasa pasó pasará queda quedó cotiza cotizan opera operan cuesta
  saber conviene espera esperan prevé logra logró aseguró dio da deja dejó frente vivo minuto
  enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  lunes martes miércoles jueves viernes sábado domingo foto fotos vídeo
links: de del
generic: >-
  acción acciones acuerdo alerta año aumento banco cambio caso centro ciudad compañía compra crisis
  cotización datos día economía empresa estado estudio experto fin futuro gobierno grupo guerra hora
  impacto industria informe inversión ley medida mercado mes ministro mundo nacional negocio oficial
  país países parte persona plan precio presidente problema producción programa proyecto provincia
  récord red riesgo sector semana servicio sistema tasa tecnología tiempo trabajo uso valor venta vida
  cumbre ataque
units: millones millón mil miles dólares pesos años meses días horas ciento
places: >-
  estados unidos eeuu ee uu españa méxico brasil rusia ucrania europa japón alemania francia irán
  argentino argentinos argentinas buenos aires perú chino latina américa
outlets: [EFE, Europa Press, El País, Infobae, Clarín]
