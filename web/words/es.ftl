### Spanish. This translation is machine-made. en.ftl says what each message is for.

## The language itself

language-name = Español
direction = ltr
sentences = { $first } { $second }
clauses = { $first }; { $second }
title = { CAPITAL($name) }

## Pieces

piece-rook =
    { $form ->
        [one] torre
        [a] una torre
        [the] la torre
       *[other] torres
    }
piece-bishop =
    { $form ->
        [one] alfil
        [a] un alfil
        [the] el alfil
       *[other] alfiles
    }
piece-queen =
    { $form ->
        [one] dama
        [a] una dama
        [the] la dama
       *[other] damas
    }
piece-king =
    { $form ->
        [one] rey
        [a] un rey
        [the] el rey
       *[other] reyes
    }
piece-knight =
    { $form ->
        [one] caballo
        [a] un caballo
        [the] el caballo
       *[other] caballos
    }
piece-pawn =
    { $form ->
        [one] peón
        [a] un peón
        [the] el peón
       *[other] peones
    }
piece-pook =
    { $form ->
        [one] torreón
        [a] un torreón
        [the] el torreón
       *[other] torreones
    }
piece-amazon =
    { $form ->
        [one] amazona
        [a] una amazona
        [the] la amazona
       *[other] amazonas
    }
piece-superqueen =
    { $form ->
        [one] superdama
        [a] una superdama
        [the] la superdama
       *[other] superdamas
    }
piece-chancellor =
    { $form ->
        [one] canciller
        [a] un canciller
        [the] el canciller
       *[other] cancilleres
    }
piece-empress =
    { $form ->
        [one] emperatriz
        [a] una emperatriz
        [the] la emperatriz
       *[other] emperatrices
    }
piece-archbishop =
    { $form ->
        [one] arzobispo
        [a] un arzobispo
        [the] el arzobispo
       *[other] arzobispos
    }
piece-princess =
    { $form ->
        [one] princesa
        [a] una princesa
        [the] la princesa
       *[other] princesas
    }
piece-nightrider =
    { $form ->
        [one] jinete nocturno
        [a] un jinete nocturno
        [the] el jinete nocturno
       *[other] jinetes nocturnos
    }
piece-centaur =
    { $form ->
        [one] centauro
        [a] un centauro
        [the] el centauro
       *[other] centauros
    }
piece-wazir =
    { $form ->
        [one] visir
        [a] un visir
        [the] el visir
       *[other] visires
    }
piece-ferz =
    { $form ->
        [one] alferza
        [a] una alferza
        [the] la alferza
       *[other] alferzas
    }
piece-alfil =
    { $form ->
        [one] elefante
        [a] un elefante
        [the] el elefante
       *[other] elefantes
    }
piece-dabbaba =
    { $form ->
        [one] dabbaba
        [a] una dabbaba
        [the] la dabbaba
       *[other] dabbabas
    }
piece-camel =
    { $form ->
        [one] camello
        [a] un camello
        [the] el camello
       *[other] camellos
    }
piece-zebra =
    { $form ->
        [one] cebra
        [a] una cebra
        [the] la cebra
       *[other] cebras
    }
piece-giraffe =
    { $form ->
        [one] jirafa
        [a] una jirafa
        [the] la jirafa
       *[other] jirafas
    }
piece-crown =
    { $form ->
        [one] corona
        [a] una corona
        [the] la corona
       *[other] coronas
    }
piece-any =
    { $form ->
        [one] pieza
        [a] una pieza
        [the] la pieza
       *[other] piezas
    }
custom-piece =
    { $form ->
        [one] pieza { $name }
        [a] una pieza { $name }
        [the] la pieza { $name }
       *[other] piezas { $name }
    }

## Parts that other messages share

size = { $rows } por { $columns }
squares =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
pieces = { $count } { FORM($piece, $count) }
pieces-to-add =
    { $hasGiven ->
        [yes] { pieces } más
       *[no] { pieces }
    }
at-peace =
    { $hasRegions ->
        [yes] ninguna pieza ataca a otra ni comparte región
       *[no] ninguna pieza ataca a otra
    }
covering =
    { $goal ->
        [cover-total]
            { $count ->
                [one] ataca todas las casillas, incluso las ocupadas
               *[other] atacan todas las casillas, incluso las ocupadas
            }
        [cover-independent]
            { $count ->
                [one] cubre el tablero sin que ninguna pieza ataque a otra
               *[other] cubren el tablero sin que ninguna pieza ataque a otra
            }
       *[cover]
            { $count ->
                [one] cubre el tablero
               *[other] cubren el tablero
            }
    }
to-cover =
    { $goal ->
        [cover-total] para atacar todas las casillas, incluso las ocupadas
        [cover-independent] para cubrir el tablero sin que ninguna pieza ataque a otra
       *[cover] para cubrir el tablero
    }

## Sets of squares

noun-row =
    { $form ->
        [one] fila
        [the-one] la fila
        [the-other] las filas
       *[other] filas
    }
noun-column =
    { $form ->
        [one] columna
        [the-one] la columna
        [the-other] las columnas
       *[other] columnas
    }
noun-region =
    { $form ->
        [one] región
        [the-one] la región
        [the-other] las regiones
       *[other] regiones
    }
noun-diagonal =
    { $form ->
        [one] diagonal
        [the-one] la diagonal
        [the-other] las diagonales
       *[other] diagonales
    }
noun-group =
    { $form ->
        [one] grupo
        [the-one] el grupo
        [the-other] los grupos
       *[other] grupos
    }
noun-other-group =
    { $form ->
        [one] grupo adicional
       *[other] grupos adicionales
    }
noun-block =
    { $form ->
        [one] bloque
        [the-one] el bloque
        [the-other] los bloques
       *[other] bloques
    }
noun-line =
    { $form ->
        [one] línea
        [the-one] la línea
        [the-other] las líneas
       *[other] líneas
    }
noun-row-segment =
    { $form ->
        [one] tramo de fila
        [the-one] el tramo de fila
        [the-other] los tramos de fila
       *[other] tramos de fila
    }
noun-column-segment =
    { $form ->
        [one] tramo de columna
        [the-one] el tramo de columna
        [the-other] los tramos de columna
       *[other] tramos de columna
    }
noun-pair =
    { $form ->
        [one] par
        [the-one] el par
        [the-other] los pares
       *[other] pares
    }
# The form "noun" leaves out the number.
counted =
    { $form ->
        [noun] { $noun }
       *[other] { $count } { FORM($noun, $count) }
    }
the-counted =
    { $count ->
        [1] { FORM($noun, "the", $count) } del dibujo
       *[other] { $count } { FORM($noun, $count) } del dibujo
    }
named-row = { FORM($noun, "the", $count) } { $labels }
named-column = { FORM($noun, "the", $count) } { $labels }
named-region = { FORM($noun, "the", $count) } { $labels }
coloured-regions =
    { $count ->
        [one] la región { FORM($colours, "feminine") }
       *[other] las regiones { FORM($colours, "feminine") }
    }
named-diagonal = la diagonal { $from }–{ $to }
colour-red =
    { $form ->
        [feminine] roja
       *[masculine] rojo
    }
colour-blue = azul
colour-green = verde
colour-yellow =
    { $form ->
        [feminine] amarilla
       *[masculine] amarillo
    }
colour-purple =
    { $form ->
        [feminine] morada
       *[masculine] morado
    }
colour-orange = naranja
colour-brown = marrón
colour-grey = gris
colour-turquoise = turquesa
colour-pink = rosa
colour-lime = lima
colour-navy = azul marino

## Every mode

surface-note =
    { $surface ->
        [torus] Tablero toroidal: los bordes opuestos están unidos.
       *[cylinder] Tablero cilíndrico: los bordes izquierdo y derecho están unidos.
    }
conflict-attack = La pieza de { $attacker } ataca a la de { $target }.
conflict-region = Las piezas de { $attacker } y { $target } están ambas en { $region }.
not-set-up = No se pudo preparar este tablero. { CAPITAL($cause) }
not-changed = No se pudo cambiar este tablero. { CAPITAL($cause) }
browsers = Chrome { $chrome }, Firefox { $firefox }, Safari { $safari } o posterior
old-browser = Este tablero necesita un navegador más reciente: { $browsers }.
strict-policy = No se puede dibujar este tablero, porque la política de seguridad de la página no admite el tipo de confianza lit-html.
cancel = Cancelar
stop = Detener
search-further = Seguir buscando
counting = Contando
step-back = Paso anterior
step-forward = Paso siguiente
step = Paso
position-of-total = { $position } de { $total }
position = { $position }
go-to-number = Ir al número
previous-page = Página anterior
next-page = Página siguiente
page-of-pieces = { CAPITAL(FORM($piece, "other")) }: de { $first } a { $last }, de { $total }
page-of-attacks = { $caption }. Casillas: de { $first } a { $last }, de { $total }
zoom-in = Acercar
zoom-out = Alejar
pan =
    { $way ->
        [left] Desplazar a la izquierda
        [up] Desplazar hacia arriba
        [down] Desplazar hacia abajo
       *[right] Desplazar a la derecha
    }

## The most that fit (pack), and the fewest that cover

solving = Resolviendo
pack-why = ¿Por qué es el máximo?
cover-why = ¿Por qué es el mínimo?
pack-finishing = Es el máximo. Terminando
cover-finishing = Es el mínimo. Terminando
pack-searching = Buscando con más. El máximo no pasa de { $bound }
cover-searching = Buscando con menos. El mínimo no baja de { $bound }
pack-answer =
    { $isProved ->
        [yes]
            { $count ->
                [one] Cabe { pieces-to-add }.
               *[other] Caben { pieces-to-add }.
            }
       *[no]
            { $count ->
                [one] Cabe al menos { pieces-to-add }.
               *[other] Caben al menos { pieces-to-add }.
            }
    }
cover-answer = { pieces-to-add } { covering }.
pack-nothing =
    { $hasGiven ->
        [yes] No caben más { FORM($piece, "other") }.
       *[no] No caben { FORM($piece, "other") }.
    }
cover-nothing = Todas las casillas están ya cubiertas.
pack-stopped = La búsqueda se detuvo sin completar la demostración. Sí demostró que el máximo no pasa de { $bound }.
cover-stopped = La búsqueda se detuvo sin completar la demostración. Sí demostró que el mínimo no baja de { $bound }.
pack-searched =
    { $positions ->
        [one] No se encontró un dibujo sencillo que lo muestre. Una búsqueda exhaustiva, de { $positions } posición, demostró que no hay sitio para { $count }.
       *[other] No se encontró un dibujo sencillo que lo muestre. Una búsqueda exhaustiva, de { $positions } posiciones, demostró que no hay sitio para { $count }.
    }
cover-searched = No se conoce una razón breve de que no baste con { $count }. Solo lo prueba una búsqueda: un ordenador probó todas las formas.
proof-by-groups =
    { $count ->
        [one] { $count } grupo cubre todas las casillas libres, y en él cabe como mucho { FORM($piece, "a") }, así que no hay sitio para { $need }.
       *[other] { $count } grupos cubren todas las casillas libres, y en cada uno cabe como mucho { FORM($piece, "a") }, así que no hay sitio para { $need }.
    }
proof-by-witnesses =
    { $count ->
        [1] La casilla resaltada queda sin cubrir hasta que se añade una pieza.
       *[other] Hay que cubrir las { $count } casillas resaltadas. Con { FORM($piece, "a") } no se pueden cubrir dos de ellas, así que cada una necesita su propia pieza.
    }

## An argument that no more fit

argument-suppose =
    { $need ->
        [one] Supongamos que cupiera { $need }.
       *[other] Supongamos que cupieran { $need }.
    }
suppose-fit =
    { $count ->
        [one] Supongamos que cupiera { pieces-to-add }.
       *[other] Supongamos que cupieran { pieces-to-add }.
    }
suppose-more =
    { $count ->
        [one] Supongamos que cupiera { $count } más junto a las tuyas.
       *[other] Supongamos que cupieran { $count } más junto a las tuyas.
    }
most-proved =
    { $isMore ->
        [yes] Así que no hay sitio para { $need } más, y el máximo es { $most }.
       *[no] Así que no hay sitio para { $need }, y el máximo es { $most }.
    }
too-few-proved = Así que no hay sitio para { $need } más.
end-of-cases = Tenía que darse uno de los { $count } casos, y todos fallan.
end-of-patches = Probada cada zona, en total solo hay sitio para { $most }.
end-of-run = La suposición llevó a un callejón sin salida, sin elección posible.
lines-needy =
    { $isMore ->
        [yes] Hay que poner { pieces } más en { $lines } con casillas libres, { one-in-each }.
       *[no] Hay que poner { pieces } en { $lines } con casillas libres, { one-in-each }.
    }
one-in-each =
    { $areNamed ->
        [yes] así que toca una pieza en cada sitio
       *[no] y en ningún sitio caben dos, así que toca una pieza en cada uno
    }
line-cases = En { $line } hay { $count } casillas libres: probemos cada una.
line-squares = En { $line } solo quedan { $squares }.
line-forced = En { $line } solo queda { $square }, así que ahí va { FORM($piece, "a") }.
lines-forced = Estas jugadas son obligadas: { $moves }.
line-then =
    { $isFirst ->
        [yes] en { $line } solo queda { $square }
       *[no] después, en { $line } solo queda { $square }
    }
line-starved = { CAPITAL($line) } necesita { FORM($piece, "a") }, pero ya no tiene casillas libres.
regions-crowded =
    { $count ->
        [1] { regions-needy } Pero { $regions } solo tienen casillas libres en { $holders }, donde cabe una sola pieza.
       *[other] { regions-needy } Pero { $regions } solo tienen casillas libres en { $holders }, donde solo caben { $count } piezas.
    }
regions-needy =
    { $isMore ->
        [yes] En una región cabe como mucho { FORM($piece, "a") }, así que para { $need } más harían falta las { $need } regiones con casillas libres.
       *[no] En una región cabe como mucho { FORM($piece, "a") }, así que para { $need } harían falta las { $need } regiones.
    }
needed-then =
    { $need ->
        [one] Entonces falta { $need }.
       *[other] Entonces faltan { $need }.
    }
patch-alike =
    { $count ->
        [one] Mira una zona; hay otra igual.
       *[other] Mira una zona; hay otras { $count } iguales.
    }
patch-alone = Mira solo la zona { $index } de { $count }.
patch-question =
    { $count ->
        [one] ¿Cabría { pieces }?
       *[other] ¿Cabrían { pieces }?
    }
case = Caso { $index } de { $count }: { FORM($piece, "a") } en { $squares }.
case-within = Caso { $number } ({ $index } de { $count }): { FORM($piece, "other") } en { $squares }.
after-forced =
    { $count ->
        [one] Luego, { $squares } fue obligada.
       *[other] Luego, { $squares } fueron obligadas.
    }
case-fails = Así que el caso { $number } falla.
cases-fail = Así que falla el caso { $number }, y con él todo el caso { $outer }.
patch-fails = Así que la zona admite como mucho { $count }.
one-piece =
    { $isCut ->
        [yes] { FORM($piece, "a") } más
       *[no] { FORM($piece, "a") }
    }
free-squares =
    { $except ->
        [case] Salvo la numerada, todas las casillas libres
        [cases] Salvo las numeradas, todas las casillas libres
        [patches] Fuera de las zonas enmarcadas, todas las casillas libres
       *[none] Todas las casillas libres
    }
since-clash =
    { $clash ->
        [attack] , porque dos se atacarían
        [either] , porque dos se atacarían o compartirían región
       *[none] { "" }
    }
groups-hold =
    { $count ->
        [one] { free-squares } están en { $names }, donde cabe como mucho { one-piece }{ since-clash }.
       *[other] { free-squares } están en { $names }, y en cada sitio cabe como mucho { one-piece }{ since-clash }.
    }
groups-threaded = Los puntos unidos forman un grupo.
patches-hold =
    { $isAll ->
        [yes]
            { $count ->
                [one] Todas las casillas libres están en la zona enmarcada. Admite como mucho su número, según muestran los pasos siguientes.
               *[other] Todas las casillas libres están en las { $count } zonas enmarcadas. Cada una admite como mucho su número, según muestran los pasos siguientes.
            }
       *[no]
            { $count ->
                [one] La zona enmarcada admite como mucho su número, según muestran los pasos siguientes.
               *[other] Cada una de las { $count } zonas enmarcadas admite como mucho su número, según muestran los pasos siguientes.
            }
    }
too-little-room =
    { $isMore ->
        [yes] Ahí solo hay sitio para { $most }, y hay que poner { $need } más.
       *[no] Ahí solo hay sitio para { $most }.
    }
cases-follow =
    { $count ->
        [one] Ahí solo hay sitio para { $most }, así que, para llegar a { $need }, hay que ocupar la casilla numerada.
       *[other] Ahí solo hay sitio para { $most }, así que, para llegar a { $need }, hay que ocupar alguna de las casillas numeradas. Probémoslas una a una.
    }
none-left =
    { $need ->
        [one] Falta { $need }, pero no queda ninguna casilla libre.
       *[other] Faltan { $need }, pero no queda ninguna casilla libre.
    }
none-free = No hay ninguna casilla libre.

sign-supposed = suposición
sign-answer = una forma de poner el máximo
sign-barred = se supone vacía
sign-closed =
    { $hasRegions ->
        [yes] descartada por { $squares }: hay ataque en algún sentido, o misma región
       *[no] descartada por { $squares }: hay ataque en algún sentido
    }
sign-ruled-out = ya descartada
sign-set-aside = descartada, o fuera de esta zona
sign-attacked =
    { $hasRegions ->
        [yes] atacada por una pieza dada, o en su región
       *[no] atacada por una pieza dada
    }
sign-attacking = aquí, { FORM($piece, "a") } atacaría a una pieza dada
sign-tried = probada sin éxito
sign-holes = un hueco: no admite piezas, y los ataques pasan por encima
sign-walls = un muro, que corta los ataques
sign-crossed = tachada
sign-scored = cuenta para la puntuación
sign-case = un caso: púlsalo para abrirlo
sign-no-choice = la única opción
sign-forced = descartada por una jugada obligada anterior
sign-threaded = un grupo, que admite una pieza como mucho
sign-group = admite una pieza como mucho
sign-needy = necesita { FORM($piece, "a") }
sign-used-up = no admite otra pieza
sign-free = libre
sign-given = pieza dada
sign-added = pieza añadida
sign-segment = un tramo: la parte libre de una línea entre muros
sign-to-cross = para tachar
sign-bare = sin cubrir todavía
sign-witness = casilla que hay que cubrir
sign-singled-out = sin cubrir; las demás no se marcan
sign-this-piece =
    { $goal ->
        [cover-total] esta pieza, que no cubre su propia casilla
       *[cover] esta pieza, que cubre también su casilla
    }
sign-coverers = aquí, { FORM($piece, "a") } cubriría { $square }
sign-coverers-of-each = zona de una casilla resaltada: desde donde { FORM($piece, "a") } la cubriría
sign-covered =
    { $hasOwn ->
        [yes] lo que cubriría de nuevo, además de su casilla
       *[no] lo que cubriría de nuevo
    }
sign-move = la jugada
sign-widest = { $square }, desde donde { FORM($piece, "a") } cubriría más
sign-widest-covers = lo que cubriría
sign-attacked-from = atacada desde { $square }

shortfall-stranded = { $square } está sin cubrir, y no queda ninguna casilla donde poner { FORM($piece, "a") } que la cubra.
shortfall-witnesses = Con { FORM($piece, "a") } no se pueden cubrir dos de las { $count } casillas resaltadas, porque sus zonas no se tocan en ninguna casilla. Así que hacen falta { pieces }, y solo te quedarían { $left }.
shortfall-reach =
    { $left ->
        [1] Hay { squares } sin cubrir, y con { FORM($piece, "a") } se cubren como mucho { $most }. Así que una pieza no basta.
       *[other] Hay { squares } sin cubrir, y con { FORM($piece, "a") } se cubren como mucho { $most }. Así que { $left } { FORM($piece, $left) } cubren como mucho { $total }.
    }
shortfall-search = No se puede. No se conoce una razón breve: solo lo muestra una búsqueda de todas las formas.
suppose-cover = Supongamos que se pudiera con { $count }.
fewest-proved = Así que el mínimo es { $count }.
cover-step-on = Los pasos siguientes muestran lo que cubre cada pieza.
cover-piece = { CAPITAL($piece) } { $index } de { $count }, en { $square }.
cover-piece-covers =
    { $left ->
        [0] Cubre las casillas que faltaban: { $gain }. Así que estas piezas bastan.
       *[other] Cubre { $gain } de las casillas pendientes, y sin cubrir quedan { $left }.
    }
cover-left = ¿Se puede acabar de cubrir con { pieces } más?
cover-look =
    { $hasCrosses ->
        [yes] Mira { $square }. Está sin cubrir, y, sin contar las tachadas, { FORM($piece, "a") } puede cubrirla desde { squares }{ own-among }.
       *[no] Mira { $square }. Está sin cubrir, y { FORM($piece, "a") } puede cubrirla desde { squares }{ own-among }.
    }
own-among =
    { $hasOwn ->
        [yes] { " " }(ella incluida)
       *[no] { "" }
    }
cover-peace = Ninguna pieza puede atacar a otra, así que una nueva debe ir en una casilla sin cubrir.
cover-crosses = Supongamos que no va ninguna pieza en las casillas tachadas.
cover-move = Pon { FORM($piece, "a") } en { $square }.
cover-only = Hay que cubrir { $bare }, y solo puede hacerlo { FORM($piece, "a") } en { $square }.
cover-only-left = Hay que cubrir { $bare }, y todas las demás opciones fallan. Solo queda { FORM($piece, "a") } en { $square }.
cover-last =
    { $count ->
        [one] Desde { $square } cubre la última casilla sin cubrir.
       *[other] Desde { $square } cubre las { $count } casillas que quedan sin cubrir.
    }
cover-outdone =
    { $isRest ->
        [yes] Hay que cubrir { $bare } desde una casilla enmarcada. De las que no han fallado, { $square } es la mejor: todo lo pendiente que cubriría otra, lo cubre también.
       *[no] Hay que cubrir { $bare } desde una casilla enmarcada. { $square } es la mejor: todo lo pendiente que cubriría otra, lo cubre también.
    }
cover-by-search = Es una de las { $count } casillas enmarcadas, y cubriría { $gain } de las pendientes. No se conoce una razón breve: solo una búsqueda muestra que así se puede acabar.
cover-by-widest = Desde ahí cubre { $gain } casillas pendientes, y desde ninguna otra de las { $count } enmarcadas cubriría más. Eso es solo un buen indicio, pero una búsqueda muestra que así se puede acabar.
cover-rivals =
    { $count ->
        [one] Hay que cubrir { $bare } desde una de las { $choices } casillas enmarcadas. La numerada falla, como muestra el paso siguiente.
       *[other] Hay que cubrir { $bare } desde una de las { $choices } casillas enmarcadas. Las { $count } numeradas fallan, como muestran los pasos siguientes.
    }
cover-case = Para cubrir { $bare }, caso { $index } de { $count }: { FORM($piece, "a") } en { $square }.

## The same argument in words alone, where there is no picture for each step

outline-case =
    { $isFirst ->
        [yes]
            { $need ->
                [one] Con { $square }, falta { $need }.
               *[other] Con { $square }, faltan { $need }.
            }
       *[no]
            { $need ->
                [one] Con { $square }, y sin las casillas ya probadas, falta { $need }.
               *[other] Con { $square }, y sin las casillas ya probadas, faltan { $need }.
            }
    }
outline-try = Probemos { $square }.
outline-patch =
    { $count ->
        [one] ¿Cabría { pieces } en la zona { $squares }?
       *[other] ¿Cabrían { pieces } en la zona { $squares }?
    }
outline-room = Pero solo hay sitio para { $most }: { $holders }.
outline-room-without = Sin usar { $squares }, solo hay sitio para { $most }: { $holders }.
outline-none = Pero no queda ninguna casilla libre.
outline-alike =
    { $count ->
        [one] Hay otra zona igual.
       *[other] Hay otras { $count } zonas iguales.
    }
outline-patches =
    { $count ->
        [one] la zona de abajo
       *[other] las zonas de abajo
    }
outline-groups = los { $count } grupos de abajo
outline-plus = Las casillas unidas por + se excluyen entre sí, así que entre todas admiten como mucho una pieza.

## Hints

hint-look = Mira { $focus }.
hint-outlined = { FORM($noun, "the", $count) } con borde grueso
hint-premise-listed =
    { $count ->
        [one] Falta { $count } pieza y solo hay sitio para ella, así que tiene que ir en este grupo: { $lines }.
       *[other] Faltan { $count } piezas y hay el sitio justo para ellas, así que cada uno de estos grupos necesita una: { $lines }.
    }
hint-single = En { $focus } solo hay una casilla libre, así que hay que poner { FORM($piece, "a") } en { $square }.
hint-alone = Por tanto, hay que poner { FORM($piece, "a") } en { $square }.
hint-blocking =
    { $count ->
        [one] { CAPITAL(FORM($piece, "a")) } en { $squares } dejaría sin casillas libres { $focus }. Tacha esa casilla.
       *[other] { CAPITAL(FORM($piece, "a")) } en { $squares } dejaría sin casillas libres { $focus }. Tacha esas casillas.
    }
hint-confined =
    { $count ->
        [one] { CAPITAL($focus) } necesita { FORM($piece, "a") }, y solo tiene casillas libres en { $others }. Así que ahí no cabe otra pieza: tacha { $squares }.
       *[other] { CAPITAL($focus) } necesitan { pieces }, y solo tienen casillas libres en { $others }, donde caben justo { $count }. Así que ahí no cabe otra pieza: tacha { $squares }.
    }
any-marked = cualquier casilla marcada
all-marked = las casillas marcadas
the-rest = el resto de sus casillas
hint-excluded-look = Mira { $square }. Con { FORM($piece, "a") } ahí, ¿qué quedaría para las demás piezas?
hint-excluded = Se puede tachar { $square }. Para ver por qué, supongamos que hubiera { FORM($piece, "a") } ahí.
hint-excluded-premise = Supongamos que hubiera { FORM($piece, "a") } en { $square }.
hint-excluded-proved = Así que no puede haber { FORM($piece, "a") } en { $square }. Táchala.
hint-forced-look = Mira { $square }. ¿Podrías prescindir de esa casilla?
hint-forced = Tiene que haber { FORM($piece, "a") } en { $square }. Para ver por qué, supongamos lo contrario.
hint-forced-premise = Supongamos que no hubiera { FORM($piece, "a") } en { $square }.
hint-forced-proved = Así que tiene que haber { FORM($piece, "a") } en { $square }.
hint-open = Aún hay varias soluciones posibles, y ninguna casilla está en todas.
hint-try = Prueba con { $square }.
hint-wrong-cross =
    { $hasPlaced ->
        [yes] Tus piezas van bien, pero con lo que has tachado no queda solución.
       *[no] Con lo que has tachado no queda solución.
    }
hint-uncross = Quita la cruz de { $square }.
hint-take-back =
    { $isEnough ->
        [yes] Retira la pieza de { $square }.
       *[no] Para empezar, retira la pieza de { $square }.
    }
hint-then-reach = Sin esa pieza, se puede lograr con { $count }.
hint-given-conflict = Las piezas dadas están en conflicto.
hint-nothing = No queda nada por hacer.
pack-on-track =
    { $isNamed ->
        [yes] Aún puedes llegar a { $count }.
       *[no] Aún puedes llegar al máximo.
    }
cover-on-track = Aún se puede conseguir con { $count }.
pack-dead-end =
    { $isProved ->
        [yes] Con tus piezas donde están, el máximo es { $count } en total, y no { $target }.
       *[no] Con tus piezas donde están, lo mejor que se ha encontrado es { $count } en total, y no { $target }.
    }
cover-dead-end =
    { $isProved ->
        [yes] Con tus piezas donde están, el mínimo es { $count } en total, y no { $target }.
       *[no] Con tus piezas donde están, lo mejor que se ha encontrado es { $count } en total, y no { $target }.
    }
no-cover-from-here =
    { $isProved ->
        [yes] Desde aquí no se puede cubrir el tablero.
       *[no] Desde aquí no se ha encontrado cómo cubrir el tablero.
    }

## Play

my-piece = Mi pieza
my-pieces = Mis piezas
hint = Pista
show-move = Ver la jugada
make-move = Hacer la jugada
show-solution = Ver una solución
check-answer = Comprobar mi respuesta
new-puzzle = Nuevo problema
level = Nivel
level-name =
    { $level ->
        [easy] fácil
        [medium] medio
       *[hard] difícil
    }
play-working = Calculando cuántas piezas caben
thinking = Pensando
making-puzzle = Creando un problema
easier-puzzle = No se encontró aquí un problema de ese nivel. Este es de nivel { level-name }.
no-mixed-play = Con piezas de varios tipos se pueden contar las formas, pero no jugar.
pack-task =
    { $hasRegions ->
        [yes] Coloca { pieces-to-add } sin que ninguna pieza ataque a otra ni comparta región.
       *[no] Coloca { pieces-to-add } sin que ninguna pieza ataque a otra.
    }
pack-open-task =
    { $hasRegions ->
        [yes] Coloca el mayor número posible de { FORM($piece, "other") } sin que ninguna pieza ataque a otra ni comparta región.
       *[no] Coloca el mayor número posible de { FORM($piece, "other") } sin que ninguna pieza ataque a otra.
    }
cover-task = Coloca { pieces-to-add } { to-cover }.
cover-open-task = Coloca el menor número posible de { FORM($piece, "other") } { to-cover }.
placed = Llevas { pieces }.
placed-of = Llevas { $placed } de { pieces }.
pack-out-of-reach =
    { $count ->
        [one] Aquí no cabe { pieces-to-add }.
       *[other] Aquí no caben { pieces-to-add }.
    }
cover-out-of-reach = No se puede con solo { pieces-to-add }.
too-many =
    { $excess ->
        [one] Sobra { $excess }: coloca { pieces-to-add }.
       *[other] Sobran { $excess }: coloca { pieces-to-add }.
    }
solved-target = Resuelto: { pieces-to-add }, y { at-peace }.
solved-most = Resuelto: el máximo es { pieces-to-add }.
solved-cover = Resuelto: { pieces-to-add } { covering }.
regions-unfilled = Este acertijo no tiene solución con { FORM($piece, "a") } en cada región.
regions-suppose = Supongamos que en cada región hubiera { FORM($piece, "a") }.
regions-instead = Así que alguna región ha de quedar vacía. Aun así puedes poner el máximo, que es { $count }.
regions-most = El máximo es { pieces-to-add }, pero queda una región vacía: este acertijo no tiene solución completa.
try-fewer = ¿Puedes hacerlo con { $count }?
first-task = De todas las formas, busca la primera en orden de lectura.
not-first = El número es correcto, pero no es la primera disposición: { $earlier } va antes que { $later }.
first-unknown = El número es correcto. Aún no se sabe qué disposición es la primera.
pack-unproved = Lo mejor que se ha encontrado es { $best }, y el máximo no pasa de { $bound }.
cover-unproved = Lo mejor que se ha encontrado es { $best }, y el mínimo no baja de { $bound }.
still-free =
    { $count ->
        [0] No queda ninguna casilla libre, así que retira una pieza.
        [one] Queda { squares } libre, marcada con un aro.
       *[other] Quedan { squares } libres, marcadas con un aro.
    }
all-crossed = Todas las casillas libres están tachadas, así que quita una cruz o una pieza.
still-bare =
    { $count ->
        [one] Queda { squares } sin cubrir, marcada con un rombo.
       *[other] Quedan { squares } sin cubrir, marcadas con un rombo.
    }
revealed =
    { $hasReplaced ->
        [yes] Se ha mostrado esta solución en lugar de tu intento.
       *[no] Se te ha mostrado una solución.
    }
verdict-maximum = Correcto: no caben más.
verdict-minimum = Correcto: no se puede con menos.
verdict-enough = Correcto: es el número que se pedía.
verdict-other = Todavía no: no es el número que se pedía.
verdict-short = Todavía no: hay una forma de que quepan más.
verdict-not-first = Todavía no: el número es correcto, pero otra disposición va antes.
verdict-excess = Todavía no: se puede con menos.
verdict-incomplete = Todavía no: las casillas con un rombo siguen sin cubrir.
verdict-illegal = Todavía no: hay piezas en conflicto.
verdict-unproved = No se encontró una respuesta mejor, pero no está demostrado que no exista.

moves = { CAPITAL(FORM($piece, "a")) } ataca { $ways }.
moves-also = { $first }, y { $second }
moves-way =
    { $way ->
        [straight] por su fila y su columna
        [diagonal] en diagonal
        [upward] en diagonal hacia arriba
       *[all] por su fila, su columna y sus diagonales
    }
moves-along =
    { $range ->
        [0] a cualquier distancia { moves-way }
        [1] a una casilla { moves-way }
       *[other] hasta a { $range } casillas { moves-way }
    }
moves-repeated =
    { $range ->
        [0] con { $move }, repetido en línea
        [1] con { $move }
       *[other] con { $move }, hasta { $range } veces en línea
    }
moves-leap =
    { $way ->
        [straight] un salto de { $long } casillas por su fila o su columna
        [diagonal] un salto de { $long } casillas en diagonal
       *[bent] un salto de { $long } casillas en un sentido y { $short } hacia un lado
    }
moves-step = un paso de { $parts }
moves-part =
    { $way ->
        [up] { $count } hacia arriba
        [down] { $count } hacia abajo
        [left] { $count } a la izquierda
       *[right] { $count } a la derecha
    }
rule-walls = Un muro corta el paso.
rule-holes = En un hueco no va ninguna pieza, pero los ataques pasan por encima.
rule-cover = Cubre su propia casilla y las que ataca.

## What one piece attacks

the-attacker = La pieza atacante
attacker-square = Casilla de la pieza atacante
one-attacker = La pieza atacante ocupa una sola casilla.
heat-map = Mapa de calor
attacks-caption = { CAPITAL($piece) }: { $count }
attacks-sum = { CAPITAL($piece) }: { $terms } = { $count }
attacks-tie = Desde { $square } empatan { FORM($winners, "the") }, con { squares } por pieza.
attacks-winner =
    { $rivals ->
        [0] Desde { $square }, { FORM($piece, "the") } ataca { squares }.
        [1] Desde { $square }, { FORM($piece, "the") } ataca más: { squares }.
       *[other] Desde { $square }, { FORM($piece, "the") } ataca más que ninguna otra pieza: { squares }.
    }
attacks-range = { FORM($piece, "the") } ataca entre { $least } y { squares }
attacks-exactly = { FORM($piece, "the") } ataca exactamente { squares }
attacks-ranges = { CAPITAL($ranges) }.

## What the pieces attack together

check-empty = Pon piezas para ver qué atacan.
check-all-attacked = Todas las casillas vacías están atacadas.
check-full = No hay ninguna casilla vacía.
check-answer-counts =
    { $attacked ->
        [one] Hay { $attacked } casilla vacía atacada y { $safe } a salvo.
       *[other] Hay { $attacked } casillas vacías atacadas y { $safe } a salvo.
    }
check-key =
    { $hasSafe ->
        [yes] Los números cuentan los atacantes de cada casilla, y los rombos marcan las que están a salvo.
       *[no] Los números cuentan los atacantes de cada casilla.
    }
check-peace =
    { $hasRegions ->
        [yes] Ninguna pieza ataca a otra ni comparte región.
       *[no] Ninguna pieza ataca a otra.
    }
check-others = Hay otros conflictos, también marcados.

best-answer =
    { $isProved ->
        [yes] La mejor puntuación es { $score }.
       *[no] La mejor puntuación encontrada es { $score }.
    }
best-searching = Buscando una mejor. Ninguna pasa de { $bound }
best-stopped = La búsqueda se detuvo sin demostrarlo. Probó que ninguna puntuación pasa de { $bound }.
best-by-assignment = Cada pieza empareja dos líneas, y se ha demostrado que ningún emparejamiento puntúa más.
best-by-cut = Un flujo máximo entre las casillas en conflicto demuestra que no hay puntuación mayor.
best-by-bound = Se han descartado todas las puntuaciones mayores.
sum-of-none = No cuenta ninguna casilla.
sum-of-one = Cuenta una casilla, que vale { $score }.
sum-of-ones =
    { $count ->
        [one] Cuenta una casilla, que vale 1.
       *[other] Cuentan { $count } casillas, y cada una vale 1.
    }
sum-of-squares = Desde arriba: { $sum }.
sum-of-rows = Cuentan { $count } casillas. Fila por fila: { $sum }.
sum-of-many = Cuentan { $count } casillas, que suman { $score }.
own-score = Tu puntuación es { $score }.
own-void = Estas piezas no puntúan.
own-too-few = Coloca { $count } más.
own-too-many = Son demasiadas piezas: quita { $count }.
own-is-best = Es la mejor posible.
own-behind =
    { $isProved ->
        [yes] La mejor es { $best }, que son { $gap } más.
       *[no] La mejor encontrada es { $best }, que son { $gap } más.
    }
own-level = Iguala la mejor encontrada, { $best }. Ninguna pasa de { $bound }.
own-ahead = Supera la mejor encontrada, { $best }. Ninguna pasa de { $bound }.
show-best = Mostrar la mejor
score-any-number = Añade cualquier número de { FORM($piece, "other") }.
score-exactly = Añade { $count } { FORM($piece, $count) }.
score-at-peace = Ninguna pieza puede atacar a otra.
score-no-peace = Las piezas pueden atacarse.
score-regions = En cada región cabe una como mucho.
score-of-occupied = Puntúan las casillas que ocupan las piezas añadidas.
score-of-attacked = Puntúan las casillas vacías que están atacadas.
score-of-unattacked = Puntúan las casillas vacías que no están atacadas.
score-try = Pulsa las casillas para intentarlo tú.
score-field = Casillas que cuentan
score-name-occupied = Ocupadas
score-name-attacked = Atacadas
score-name-unattacked = No atacadas
score-add-field = Piezas que añadir
score-add-any = cualquiera
score-may-attack = Pueden atacarse
values-title = Editar los valores
values-field = Una fila en cada línea. Puedes pegar desde una hoja de cálculo.
values-use = Usar estos valores
values-random = Valores al azar

## Counting

count-endless = Sigue contando. Puede que no termine
count-progress = { $percent } % completado
count-estimate = { $percent } % completado; tiempo restante aproximado: { $time }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
ways =
    { $ways ->
        [0] No hay forma
        [one] Hay { $ways } forma
       *[other] Hay { $ways } formas
    }
ways-rounded = Hay unas { $ways } formas
rounded = { NUMBER($digits, minimumFractionDigits: 3) } × 10{ $power }
any-number = cualquier número de { FORM($piece, "other") }
pack-count =
    { $hasGiven ->
        [yes] { $ways } de añadir { $pieces }.
       *[no] { $ways } de colocar { $pieces }.
    }
cover-count =
    { $hasGiven ->
        [yes] { $ways } de añadir { $pieces } { to-cover }.
       *[no] { $ways } de colocar { $pieces } { to-cover }.
    }
count-distinct = Las colocaciones que coinciden al girar o reflejar el tablero cuentan como una sola.
count-bare = Esta disposición no añade ninguna pieza.
count-cancelled = Se canceló el recuento.
count-again = Volver a contar
count-seeking = Yendo al número { $position }
all-digits = Las { $count } cifras
how-many = Cuántas piezas
how-many-examples = { $best }, any, each, 5 o king:2 rook:1
distinct = Salvo simetría
previous-arrangement = Colocación anterior
next-arrangement = Colocación siguiente
chart = Formas según el número de piezas
chart-pieces = Piezas
chart-ways = Formas

## Step by step

method = Método
method-scan = Recorrer cada casilla
method-pairing = Emparejar filas y columnas
method-backtracking = Vuelta atrás (backtracking)
method-matching = Emparejamiento (matching)
play = Reproducir
pause = Pausa
try-again = Reintentar
steps-working = Preparando
steps-proving = La vuelta atrás busca el máximo que cabe, y ese número aún no está demostrado: hay una forma con { $added }, y caben como mucho { $bound }
steps-look-for = Buscar { $count }
steps-cancelled = Se cancelaron los pasos.
steps-tally =
    { $looks ->
        [one] Paso { $position }: { $looks } consulta, { $placed } en el tablero.
       *[other] Paso { $position }: { $looks } consultas, { $placed } en el tablero.
    }
steps-placed = Paso { $position }: { $placed } en el tablero.
steps-solutions =
    { $count ->
        [one] { $count } solución encontrada.
       *[other] { $count } soluciones encontradas.
    }
steps-seeking = Buscando más adelante
next-placement = Siguiente pieza
next-solution = Siguiente solución
speed = Velocidad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-fastest = Máxima
look-for = Piezas que poner
look-for-most = el máximo
find-all = Buscar todas
show-code = Código
listing = El código del método
copy-code = Copiar el código
code-copied = Copiado
about-scan = El tablero tiene n filas y m columnas. rook[row][col] vale 1 donde hay una torre, y 0 en las demás casillas.
about-pairing = El tablero tiene n filas y m columnas. rows y cols tienen un 1 en cada línea con torre.
about-queens = queen[row] es la columna de la dama de esa fila.
about-backtracking = groups reparte las casillas libres en conjuntos donde cabe una pieza: filas, si la pieza las recorre, y si no, casillas sueltas. attacked dice si una casilla está en conflicto con una pieza ya puesta.
about-row-matching = edges[row] contiene las columnas libres de la fila, y mate[col] es la fila de la torre de esa columna. La prueba toma la columna de cada torre si está en stuck, y si no, su fila.
about-line-matching = u numera las líneas de una dirección, y v las de la otra. edges[u] contiene las líneas que cruzan u en una casilla libre. La prueba toma la v de cada pieza si está en stuck, y si no, su u.
about-colour-matching = Las casillas libres son de dos colores, y solo hay conflictos entre colores distintos. edges[u] contiene las casillas en conflicto con u, para cada u del primer color.
search-tree = Árbol de búsqueda
node-root = El inicio.
node-earlier = Ramas anteriores.
node-current = { $square }, en el camino actual.
node-skip = { $square }, omitida.
node-dead = { $square }, un callejón sin salida.
node-solved = { $square }, que llevó a una solución.
node-solution = { $square }, que completa una solución.
node-folded =
    Plegado: { $tries } { $tries ->
        [one] intento
       *[other] intentos
    }, con { $solutions } { $solutions ->
        [one] solución
       *[other] soluciones
    }.
tree-key-current = camino actual
tree-key-skip = omitida
tree-key-dead = sin salida
tree-key-folded = plegada
tree-key-solution = solución
bad-step = No se puede mostrar el paso { $position }. { $cause }
step-threw = El método falló en el paso { $position }: { $cause }
no-steps = El método no dio ningún paso.
not-steps = Los pasos deben ser un array, o una función que los dé, y no { $value }.
step-not-text = Se esperaba un texto para { $part }, y no { $value }.
bad-variable = La variable { $name } debe ser un número, un texto o una lista de ellos.
nothing-to-remove = No se puso ninguna pieza en { $square }, así que no se puede retirar.
placed-twice = Ya se puso una pieza en { $square }.

## The editor

size-field = Tamaño
size-examples = 8 o 6x9
piece-field = Pieza
against = Contra
custom = Personalizada
no-rival = Ninguna
betza-field = Movimientos, en notación de Betza
preview = Desde el centro de un tablero de { size } ataca { squares }
tools = Un clic pone una pieza o, en su lugar:
tool-holes = Hueco
tool-walls = Muro
which = Cuál
which-piece = Qué pieza poner
same-piece = La misma pieza
cross-out = Tachar casillas
undo = Deshacer
redo = Rehacer
reset = Reiniciar
more-rules = Más reglas
all-rules = Más reglas: toro, regiones, piezas mixtas
goal-field = Objetivo
goal-pack = El máximo que cabe
goal-cover = El mínimo que cubre
goal-cover-independent = El mínimo que cubre, sin ataques
goal-cover-total = El mínimo que ataca todas las casillas
surface-field = Superficie
surface-name =
    { $surface ->
        [torus] Toro
        [cylinder] Cilindro
       *[flat] Plano
    }
paint-regions = Pintar regiones
region-field = Región
region-choice = { $mark }, { FORM($colour, "feminine") }
new-region = Una nueva
list-given = Piezas dadas
list-holes = Huecos
list-walls = Muros
list-shown = { $label }: { $squares }
list-too-long = { $label }: { $count }; la lista es demasiado larga para mostrarla aquí.
square-taken = { $square } está ocupada.

## For screen readers

board = Tablero
grid = { $caption }, { size }
cell = { $place }: { $contents }
cell-place = Fila { $row }, columna { $column }
cell-region = { $place }, región { $mark }
cell-coloured-region = { $place }, región { FORM($colour, "feminine") } { $mark }
cell-empty = vacía
cell-given = { $piece } del enunciado
cell-added = se ha añadido { FORM($piece, "a") }
cell-supposed = se supone { FORM($piece, "a") }
cell-hole = hueco
cell-wall = muro
cell-attacked = atacada por { FORM($piece, "the") }
cell-shaded = sombreada
cell-striped = rayada
cell-labelled = con la etiqueta { $text }
cell-free = libre
cell-safe = a salvo
cell-bare = sin cubrir
cell-crossed = tachada
cell-scored = cuenta para la puntuación
cell-value = vale { $value }
cell-conflict = en conflicto
cell-highlighted = resaltada
cell-marked = marcada en { $colour }
cell-arrow = flecha hacia { $square }
cell-group = grupo { $name }
cell-patch = zona { $name }
cell-attackers =
    { $count ->
        [one] { $count } atacante
       *[other] { $count } atacantes
    }
cell-attacks = ataca { squares }

## A saved picture

picture-board =
    { $surface ->
        [torus] Un tablero toroidal de { size } con { $contents }
        [cylinder] Un tablero cilíndrico de { size } con { $contents }
       *[flat] Un tablero de { size } con { $contents }
    }
picture-added = { $board } y { pieces } más
picture-captioned = { $title }. { $caption }
picture-too-large = La respuesta es demasiado grande para dibujarla.
picture-unfinished = La respuesta aún no está calculada.

## Faults in a problem or an attribute

an-object = un objeto
a-function = una función
in-part = En { $part }, { LOWER($cause) }
on-line = Línea { $line }: { LOWER($cause) }
in-regions = en las regiones, { $cause }
not-an-object = Se esperaba un objeto para { $part }, y no { $value }.
unknown-key = Clave desconocida { $value } en { $part }. Las claves son { $keys }.
no-size = El problema no tiene tamaño.
bad-size = El tamaño debe ser un número entero mayor o igual que 1, o [filas, columnas], y no { $value }.
size-past-limit = El tamaño { $value } supera el límite de { $limit } por lado.
bad-piece = Una pieza debe ser un nombre o notación de Betza, y no { $value }.
bad-pair = En { $part }, { $value } no es una casilla: escribe [fila, columna] con números enteros.
off-board = { $square } está fuera del tablero de { size }.
count-from-one = Las filas y las columnas se cuentan desde 1.
set-base = Si se cuentan desde 0, pon base a 0.
too-many-entries = Se supera el límite de { $limit } elementos en { $part }.
the-squares = la lista de casillas
the-list = la lista
the-table = la tabla
the-input = la entrada
the-fen = el FEN
the-nesting = el anidamiento de paréntesis o corchetes
not-squares = { $part } debe ser una lista de casillas, y no { $value }.
not-groups = Se esperaban listas de casillas para { $part }, y no { $value }.
bad-choice = El valor de { $part } no puede ser { $value }. Debe ser uno de estos: { $choices }.
not-one-of = { $text } no es ninguno de estos valores: { $choices }.
untyped-piece = La pieza dada de { $square } no tiene tipo, y el problema no nombra ninguna pieza.
values-not-rows = Los valores deben ser filas de números enteros, no { $value }.
value-not-whole = El valor de la fila { $row }, columna { $column }, es { $value }, que no es un número entero.
value-out-of-range = El valor de la fila { $row }, columna { $column }, es { $value }, que no está entre −{ $limit } y { $limit }.
value-missing = Falta el valor de la fila { $row }, columna { $column }, del tablero de { size }.
value-off-board = Hay un valor en la fila { $row }, columna { $column }, que está fuera del tablero de { size }.
value-doubtful = El valor de la fila { $row }, columna { $column }, es { $value }, que puede llevar separador de miles. Escribe números enteros, solo con cifras.
values-parted = Hay una línea en blanco después de la fila { $row }. Da una sola tabla de valores, sin huecos.
score-needs-whole = Para la mejor puntuación, el número de piezas que se añaden debe ser un entero, no { $value }.
not-whole = { $text } no es un número entero.
not-whole-from = { $text } no es un número entero mayor o igual que { $least }.
not-a-size = El tamaño { $text } no es un número, como 8, ni filas y columnas, como 6x9.
empty-size = El tamaño { $text } no forma un tablero: las filas y las columnas deben ser números enteros mayores o iguales que 1.
doubtful-size = El tamaño se leyó como { $text }. Si es un solo número, quita la coma.
not-a-square = { $text } no es una casilla: escribe 2,3 o b4.
several-squares = { $text } es más de una casilla.
not-a-label = { $text } no es una etiqueta: escribe 2,1=R.
not-an-arrow = { $text } no es una flecha: escribe 2,1>5,4.
not-an-amount = { $text } no es un número entero, max, any, each ni un conjunto como king:2 rook:1.
piece-twice = { $text } nombra dos veces una pieza.
attacker-blocked = La pieza atacante no puede estar en { $square }, que es un hueco o un muro.
two-things = Hay dos cosas en { $square }.
regions-past-limit = Una cuadrícula de regiones de { size } supera el límite de { $limit } casillas.
region-grid-past-limit = La cuadrícula de regiones supera el límite de { $limit } casillas.
region-row-uneven =
    { $isOnLine ->
        [yes] esta fila de regiones tiene { squares }, y las demás tienen { $usual }.
       *[no] la fila { $row } tiene { squares }, y las demás tienen { $usual }.
    }
region-row-mark =
    { $isOnLine ->
        [yes] esta fila de regiones tiene { $text } en la columna { $column }. Marca cada región con una letra o un número, y lo demás con un punto.
       *[no] la fila { $row } tiene { $text } en la columna { $column }. Marca cada región con una letra o un número, y lo demás con un punto.
    }
grid-size-differs = la cuadrícula es de { $grid }, pero el tablero es de { $board }.
bad-legend-meaning = La leyenda dice que { $mark } es { $value }, que no es empty, hole, wall, piece ni el nombre de una pieza.
bad-legend-mark = En la leyenda, { $text } debe ser un solo símbolo, y no un espacio, unas comillas ni un separador.
bad-legend-entry = { $text } no es un símbolo con su significado, como #=hole.
legend-twice = La leyenda define { $text } dos veces.

## Faults in running the solver

answer-too-long = La respuesta enumera { $count } casillas, por encima del límite de { $limit }.
time-up = Se agotó el límite de { $limit } ms.
memory-shared = Junto con los demás cálculos en curso, esto supera el límite de 1 GiB de memoria.
no-start = No se pudo iniciar el motor. Necesita WebAssembly con SIMD ({ $browsers }) y, si hay una política de seguridad de contenido, 'wasm-unsafe-eval'. ({ $detail })
crashed = El motor falló: { $detail }
worker-died = El hilo que hacía este cálculo se detuvo de forma inesperada.
other-fault = { $detail }

## Faults in a pasted text

text-too-long = El texto supera el límite de 32 MB.
too-many-lines = El texto supera el límite de { $limit } líneas.
too-much-prose = El texto supera el límite de { $limit } líneas de prosa.
not-text = El archivo no es texto. No se puede leer una imagen, un PDF ni una hoja de cálculo: introduce el tablero como texto plano o CSV.
no-board = No hay ningún tablero en el texto.
no-known-form = { $text } no es un tablero en ningún formato que se pueda leer.
is-markup = esto es una imagen o una página web, y no un tablero en texto.
is-program = esto es un programa, y no un tablero. Ejecútalo e introduce su entrada o lo que imprime.
second-fence = aquí empieza un segundo bloque de código. Introduce los tableros de uno en uno.
second-board = aquí empieza un segundo tablero, tras una línea en blanco. Introduce los tableros de uno en uno.
second-board-ends = aquí termina un segundo tablero. Introduce los tableros de uno en uno.
second-answer = aquí empieza una segunda respuesta. Introdúcelas de una en una.
second-game = aquí empieza una segunda partida. Introduce los tableros de uno en uno.
second-grid = aquí empieza otra cuadrícula. Si es de regiones, escribe "Regions:" encima. Introduce los tableros de uno en uno.
several-boards = aquí hay { $count } tableros. Introdúcelos de uno en uno.
several-arrangements = aquí hay { $count } colocaciones. Introdúcelas de una en una.
sides-differ = El tablero es de { size }, pero el texto da otro número de filas o de columnas.
size-differs = El tablero del texto es de { $own }, pero el tamaño indicado es { $given }.
piece-differs = La pieza del texto es { $own }, pero la pieza indicada es { $given }.
base-differs = El texto cuenta desde { $own }, pero la base indicada es { $given }.
size-line-differs = el tamaño es { $given }, pero el diagrama es de { $own }.
size-missing = El texto enumera casillas, pero no da el tamaño del tablero. Indica también el tamaño.
marks-contradict = los símbolos que hay bajo { $text } no son los de { $part }. Añade una línea como Legend: X=hole.
unclear-list = no está claro qué enumera { $text }. Nombra una pieza, huecos (holes), que los ataques atraviesan, o muros (walls), que los detienen. Indica cada casilla con su fila y luego su columna.
no-such-list = esto no es una lista de { $part }.
no-region-grid = no sigue ninguna cuadrícula de regiones.
nearly-regions = aquí hay { $count } símbolos en { size }, y un problema tiene N en N por N. Si son regiones, escribe "Regions:" encima. Si son piezas, añade una leyenda.
same-columns = las columnas { $first } y { $second } significan lo mismo.
row-past-header = esta fila tiene más celdas que la cabecera, que tiene { $count }.
row-short = esta fila tiene menos celdas que la más larga, que tiene { $count }.
row-uneven = esta fila tiene { squares }, y las demás tienen { $usual }.
changes-piece = { $text } cambiaría la pieza que se añade. Indícalo como en "{ $setting }", o quita la línea.
changes-problem = { $text } cambiaría el problema. Indícalo como en "{ $setting }", o quita la línea.
unsupported-rule = { $text } es una regla que no se admite. Una fila o una región lleva como mucho una pieza, en un tablero plano, cilíndrico o toroidal.
not-on-board = { $text } habla de algo que no está en el tablero. Indícalo como en "Walls: 2,2 3,4", o quita la línea.
not-json = El texto parece JSON, pero no lo es: { $detail }
result-differs = El resultado dice que añade { $added }, pero su lista de piezas tiene { $count }.
not-a-fact = { $text } no es una pieza, un hueco ni un muro en una casilla, como queen(1,2).
only-x-and-o = solo con X y O no está claro cuál es una casilla vacía. Escribe . para una vacía, # para un muro y la letra o para un hueco.
unknown-mark = símbolo desconocido { $text }.
unknown-mark-at = símbolo desconocido { $text } en la columna { $column }. Escribe . para una casilla vacía, # para un muro, la letra o para un hueco, o una de las iniciales inglesas K Q R B N P. O empieza con una línea como Legend: W=queen.
not-one-mark = { $text } no es un solo símbolo, que es lo que necesita cada casilla.
spaces-for-squares = parece que los espacios representan casillas vacías. Escribe . por cada una.
address-without-board = esta dirección no contiene ningún tablero.
game-without-fen = esta partida no tiene etiqueta FEN, y aquí no se reproducen sus jugadas. Introduce la posición en FEN.
moves-after-fen = aquí no se reproducen las jugadas que siguen a este FEN. Introduce la posición a la que llevan, o quítalas.
more-after-fen = hay algo más después del FEN. Introduce los tableros de uno en uno.
fen-mark = símbolo desconocido { $text } en el FEN.
fen-piece = pieza desconocida { $text } en la fila { $row } del FEN.
fen-row =
    { $usual ->
        [0] la fila { $row } del FEN tiene { squares }.
       *[other] la fila { $row } del FEN tiene { squares }, y la fila 1 tiene { $usual }.
    }
not-a-pair =
    { $count ->
        [one] una casilla es una fila y una columna, pero aquí hay { $count } número.
       *[other] una casilla es una fila y una columna, pero aquí hay { $count } números.
    }
count-differs =
    { $isK ->
        [yes] K, el número de piezas, es { $count }, pero la lista que sigue tiene { $listed }.
       *[no] la cantidad es { $count }, pero la lista que sigue tiene { $listed }.
    }
perhaps-a-square = Si esta línea es una casilla, indica también el tamaño.
name-inside-list = { $text } debe ir al principio de su lista, como en "walls = [[1, 2]]".
mixed-list = una lista mezcla números con otras listas.
closes-nothing = { $bracket } no cierra nada.
never-closed = hay un paréntesis o corchete sin cerrar.
no-ranges = { $text } forma un intervalo, y un texto no los admite. Enumera cada casilla.
given-twice = { $name } aparece dos veces.
no-n = El enunciado no da N.
k-differs = K es { $count }, pero el número de casillas enumeradas es { $listed }.
input-empty =
    { $judge ->
        [rooks] La entrada está vacía: debería empezar por N y K.
        [pook] La entrada está vacía: debería empezar por T, el número de tamaños.
       *[rook-or-bishop] La entrada está vacía: debería empezar por N, R y C.
    }
input-has-no = La entrada de este problema no admite { $part }.
k-missing = falta K, el número de torres, después de N.
numbers-differ = K es { $count }, así que deberían seguir { $expected } números, pero hay { $listed }.
needs-n-r-c = El enunciado debería dar N, R y C.
not-three-numbers = la entrada debería tener tres números, N, R y C, pero tiene { $count }.
t-differs = T es { $count }, pero el número de tamaños que siguen es { $listed }.
grid-needs-sides = La entrada debería empezar por dos números en una línea, ROWS y COLS.
grid-rows-differ = ROWS es { $count }, pero el número de filas que siguen es { $listed }.
grid-columns-differ = COLS es { $count }, pero la longitud de esta fila es { $listed }.
grid-stray-mark = { $text } no es una marca de esta entrada. Escribe . para una casilla, o para un hueco y # para un muro.
side-too-small = el tamaño { $side } es menor que 1.
side-too-large = el tamaño { $side } supera el límite de { $limit }.
answer-other-piece = La respuesta tiene { FORM($other, "a") } en { $square }, pero la pieza que se añade es { FORM($piece, "the") }.
answer-adds-closed = La respuesta marca { $square } como hueco o muro, y el problema no lo tiene. Escribe @ para una pieza.
answer-count-differs = La primera línea de la respuesta dice { $count }, pero su diagrama añade { $listed }.

## Notes on how a text was read

read-as-crowns = { $text } se leyó como coronas, que son la pieza que se añade.
read-queens-as-crowns = Las damas se leyeron como coronas, que son la pieza que se añade.
read-full-queen = Q se leyó como una dama de verdad, que ataca diagonales enteras. Escribe @ para una corona.
read-name-as-pieces = El nombre { $text } no dice nada de sus casillas, así que se leyeron como piezas.
read-partial-legend = Se omitió una parte de la leyenda. { $cause }
read-as-chessboard = El texto no da el tamaño, así que se tomó un tablero de 8 por 8.
read-as-puzzle = El texto no nombra la pieza que se añade, así que se tomó por un problema de coronas.
read-same-piece = El texto no nombra la pieza que se añade, así que sigue siendo { FORM($piece, "the") }.
read-no-piece = El texto no dice qué piezas son.
read-as-rooks = El texto no nombra ninguna pieza, así que se leyeron como torres.
read-recoloured = Las regiones se dibujan con colores distintos de los del texto.
read-as-regions = Los { $count } símbolos se leyeron como regiones.
read-y-as-row = La coordenada y se leyó como la fila, desde arriba, y la x como la columna.
read-without-columns = Se omitieron las columnas { $names }.
read-without-title =
    { $count ->
        [0] La línea { $line }, { $text }, se omitió por ser un título.
       *[other] La línea { $line }, { $text }, se omitió por ser un título, junto con { $count } más.
    }
read-without-moves = Se omitieron las jugadas, desde la línea { $line }. Esta es la posición anterior a ellas.
read-without-output = Se omitió la salida de ejemplo, desde la línea { $line }.
read-perhaps-columns = Si estos números son la columna de cada fila, ponlos entre corchetes.
read-as-columns = Los números se leyeron como la columna de cada fila, contando desde { $base }.
read-no-colour = Aquí las piezas no tienen color, así que un peón negro ataca hacia la fila 1, igual que uno blanco.
read-star-as-hole = El símbolo * se leyó como un hueco, porque las casillas vacías tienen otro.
read-star-as-empty = El símbolo * se leyó como una casilla vacía, porque ningún otro las representa.
read-star-as-wall = El símbolo * se leyó como un muro.
read-x-as-wall = X se leyó como un muro, que detiene los ataques. Escribe la letra o para un hueco, que no los detiene.
read-x-as-empty = X se leyó como una casilla vacía, porque ningún otro símbolo las representa.
read-o-as-hole = La letra O se leyó como un hueco. Escribe . para una casilla vacía.
read-ones = 1 se leyó como una pieza, y 0 como una casilla vacía.
read-dark-squares = Los símbolos rellenos se leyeron como casillas oscuras, y no como muros.
read-as-header = La línea { $line } se leyó como el tamaño y el número de piezas, y no como una casilla.
read-across-gap = La línea en blanco anterior a la línea { $line } se tomó como parte de un mismo tablero.
read-short-line = La línea { $line } era corta, y se completó con casillas vacías.
read-blank-lines = Las filas y columnas en blanco se leyeron como casillas vacías, así que el tablero es de { size }.
read-sides-in-order = El tablero se leyó como { size } (filas por columnas), en el orden dado.
read-among-regions = { $mark } se leyó como una pieza, y los demás símbolos como regiones.
read-marks-as-empty = Los símbolos como el de { $square } se leyeron como casillas vacías.
read-marks-as-pieces = Los símbolos como el de { $square } se leyeron como las piezas, porque no hay otras.
read-from-zero = Las filas y las columnas se contaron desde 0.

## The site's pages

explorer-title = nonattack: cuántas piezas caben, y por qué no más
tagline = Cuántas piezas caben, y por qué no más.
site-links = Sitio
language = Idioma
explorer = Explorador
lessons = Lecciones (inglés)
guide = Guía (inglés)
worksheets = Fichas
needs-script = Esta página necesita JavaScript.
on-your-device = Todo se calcula en tu dispositivo. La traducción es automática.
link-failed = No se pudo abrir este enlace. { $cause }
link-damaged = El enlace está dañado. { $cause }
link-other-version = Es de la versión { $own }, y esta página lee la versión { $known }.
link-no-version = No tiene versión.
link-unknown-part = Tiene una parte desconocida, { $text }.

## The explorer's menus

three-problems = Tres problemas
founding-rooks = Añadir el máximo de torres
founding-rook-or-bishop = ¿Torre o alfil?
founding-pook = Máximo de torreones
gloss-rooks = sin que se ataquen
gloss-rook-or-bishop = cuál ataca más casillas
gloss-pook = un torreón es torre más peón
featured-queens = Ocho damas
featured-puzzle = Un acertijo
statement-rooks = Un tablero de N × N tiene K torres. Añade todas las que puedas sin que ninguna ataque a otra.
statement-rook-or-bishop = En un tablero vacío de N × N, ¿cuál ataca más casillas desde la fila R y la columna C: una torre o un alfil?
statement-pook = Un torreón (pook) ataca como una torre y como un peón: por su fila y su columna, y un paso en diagonal hacia arriba. Para cada uno de T tamaños N, ¿cuántos caben en N × N sin que ninguno ataque a otro?
more-examples = Más ejemplos
examples-proofs = Demostraciones a la vista
examples-puzzles = Problemas
examples-counts = Contar y observar
examples-further = Para ir más lejos
example-kings = Reyes en bloques
example-knights = Caballos por parejas
example-bishops = Alfiles en diagonales
example-king-cover = Nueve reyes para cubrir el tablero
example-walls = Torres entre muros
example-queens = Coloca tú las ocho damas
example-finish = Completa las damas a partir de b4 y d5
example-queen-cover = Cinco damas que cubren el tablero
example-holes = Caballos entre huecos
example-ways = Las 92 soluciones de las ocho damas
example-distinct = Las 12 esencialmente distintas
example-polynomial = Torres contadas por cantidad: el polinomio de torres
example-mixed = Piezas de varios tipos
example-cores = Diecisiete damas, con todos los núcleos
example-backtracking = Backtracking, paso a paso
example-matching = Torres por emparejamiento, paso a paso
example-heat = El mapa de calor del caballo
examples-scores = Mejores puntuaciones
example-richest = Ocho damas en las casillas más valiosas
example-safest = Ocho damas que dejan más casillas a salvo
example-own = Una pieza a tu medida
example-mixed-given = Piezas dadas de varios tipos
example-torus = Damas en un tablero toroidal
example-cylinder = Ataques alrededor de un cilindro
example-many-queens = Cien mil damas
example-many-rooks = Mil millones de torres
question = Pregunta
question-place = El máximo que cabe
question-attacks = Qué ataca
question-check = Qué atacan entre todas
question-count = Número de formas
question-count-each = Formas para cada número de piezas
question-steps = Paso a paso
question-play = Resuélvelo tú
question-best = La mejor puntuación
question-show = Solo el tablero
question-cover = El mínimo que cubre
question-count-covers = Formas de cubrir
question-play-cover = Cúbrelo tú

## Pasting into the explorer

paste-label = Pega un tablero, una entrada, una respuesta o un enlace
paste-short = Pega un tablero, entrada o enlace
read = Leer
read-as = Leer como { $reading }
was-read-as = Leído como { $reading }.
reading-link = un enlace a un tablero
reading-input = entrada de “{ $title }”
reading-board =
    { $surface ->
        [torus] un tablero toroidal de { size }
        [cylinder] un tablero cilíndrico de { size }
       *[flat] un tablero de { size }
    }
reading-lists = { $lists } para este tablero
some-given =
    { $count ->
        [one] { $count } pieza dada
       *[other] { $count } piezas dadas
    }
some-holes =
    { $count ->
        [one] { $count } hueco
       *[other] { $count } huecos
    }
some-walls =
    { $count ->
        [one] { $count } muro
       *[other] { $count } muros
    }
reading-answer = una respuesta a este tablero
reading-values = valores para un tablero de { size }
reading-queens = una respuesta para { $count } damas
reading-output = una respuesta a este problema
ambiguous =
    { $count ->
        [2] Esto se puede leer de dos maneras, así que aún no ha cambiado nada.
       *[other] Esto se puede leer de varias maneras, así que aún no ha cambiado nada.
    }
unchanged = El tablero sigue como estaba.
lists-replaced = Se ha sustituido lo que había.
new-question = La pregunta es ahora “{ $title }”.
surface-gone =
    { $surface ->
        [torus] Ya no es toroidal.
       *[cylinder] Ya no es cilíndrico.
    }
has-own-size = El texto tiene su propio tamaño.
no-answer = Eso no es una respuesta a este tablero.
not-columns = Eso no es una columna por cada fila.
output-without-input = Eso es una respuesta a “{ $title }”. Introduce antes su entrada.
output-right = Es correcta.
output-wrong = Es incorrecta: el juez imprime { $output }.
output-wrong-on-line = Es incorrecta: el juez imprime { $output } en la línea { $line }.
judge-wants-order = El juez rechazaría su orden: las casillas deben listarse de la fila superior a la inferior.
judge-about = En un concurso de programación, este tablero es la entrada de abajo. El juez es el programa que corrige tu salida.

## The answer as text, and sharing

judge-input = Entrada
judge-output = Salida del juez
squares-as-text = Las casillas añadidas, en texto
lines-cut =
    { $count ->
        [one] Queda sin mostrar { $count } línea al final de la respuesta.
       *[other] No se muestran las últimas { $count } líneas de la respuesta.
    }
save-all = Guardarlo todo
share = Compartir, insertar, guardar o abrir
copy-link = Copiar enlace
copy-tag = Copiar etiqueta HTML
copy-frame = Copiar iframe
copy-text = Copiar como texto
save-svg = Guardar SVG
save-png = Guardar PNG
copied-box = Lo que se ha copiado
copied =
    { $what ->
        [link] Se ha copiado el enlace.
        [tag] Se ha copiado la etiqueta.
        [frame] Se ha copiado el iframe.
       *[text] Se ha copiado el tablero como texto.
    }
not-copied =
    { $what ->
        [link] El navegador no ha permitido copiar el enlace. El texto está seleccionado abajo.
        [tag] El navegador no ha permitido copiar la etiqueta. El texto está seleccionado abajo.
        [frame] El navegador no ha permitido copiar el iframe. El texto está seleccionado abajo.
       *[text] El navegador no ha permitido copiar el tablero como texto. El texto está seleccionado abajo.
    }
frame-title = Un problema de tablero de ajedrez
link-lacks-view = Se abre con el tablero entero, y no con la parte que se ve.
link-lacks-sizes = Solo contiene el último tamaño de la entrada.
link-lacks-search = Contiene el problema, así que la búsqueda empezará de nuevo.
text-lacks-place = Es solo el problema, sin las piezas añadidas.
text-lacks-attacks = Es solo el tablero, sin la pieza atacante.
text-lacks-count = Es solo el problema, sin la colocación que se muestra.
text-lacks-steps = Es solo el problema, sin las piezas colocadas hasta ahora.
text-lacks-best = Es solo el problema, sin los valores ni las piezas añadidas.
text-mixes-pieces = En él no se distinguen tus piezas de las dadas.
text-lacks-marks = Se omiten las casillas resaltadas.
text-lacks-crosses = Se omiten las cruces.
download-failed = La descarga falló, con el código { $status }.
open-file = Abre un archivo de texto, o suéltalo en cualquier parte de esta página
download-explorer = Descarga este explorador en un solo archivo, para usarlo sin conexión
download-script = Descarga el script, para poner tableros en tus páginas
licences = Licencias

output-empty = No hay salida.
output-differs = Donde el juez pone { $expected }, tú pones { $got }.
output-goes-on = Tu salida empieza bien, pero luego sigue con { $got }.
output-ends-early = Tu salida empieza bien, pero termina antes de { $expected }.
output-not-number = Tu salida solo debería tener números enteros, pero contiene { $got }.
pook-differs =
    { $count ->
        [1] Para N = { $side }, el juez pone { $expected }, pero tú pones { $got }.
       *[other] Para N = { $side }, que es el tamaño { $position } de { $count }, el juez pone { $expected }, pero tú pones { $got }.
    }
rooks-count-wrong = Tu salida empieza por { $got }, pero el número de torres que se pueden añadir es { $expected }.
rooks-miscounted = Tu recuento, { $got }, es correcto. Cada torre necesita una fila y una columna, pero la cantidad de números que siguen es { $listed }.
rook-on-given = Añades una torre en { $square }, donde ya hay una.
rook-twice = Incluyes { $square } dos veces.
rooks-short = Añades { $count }, pero hay sitio para { $best }.
rooks-not-first = Tus torres son válidas, pero { $earlier } va antes que { $later }.
rooks-out-of-order = Tus casillas son correctas, pero { $earlier } debe aparecer antes que { $later }.

test-passed =
    { $count ->
        [one] Tu solución ha superado la prueba.
       *[other] Tu solución ha superado las { $count } pruebas.
    }
test-wrong = Respuesta incorrecta.
test-crashed = Tu solución ha fallado con un error.
test-slow = Demasiado lenta: no hubo respuesta en { $limit } ms.
test-title = Prueba tu solución
test-how = Escribe en JavaScript una función solve que reciba el texto de una entrada y devuelva el texto de su salida. Se ejecuta en tu dispositivo, con entradas de menor a mayor.
test-format-rooks = La entrada es N y K, y luego la fila y la columna de cada torre. La salida es cuántas añades, y luego sus filas y columnas: la primera disposición, de la fila superior a la inferior. N es como mucho 100.000.
test-format-rook-or-bishop = La entrada es N, R y C. La salida es Rook (torre), Bishop (alfil) o Both (ambos), una coma y el número de casillas, como en «Rook, 4». N es como mucho 10⁹.
test-format-pook = La entrada es T, y luego T tamaños. La salida es un número por cada tamaño. T es como mucho 100.000, y N como mucho 10⁹.
test-code = Tu código
test-run = Ejecutar las pruebas
test-restart = Empezar de nuevo
test-restarted = La plantilla ha sustituido a tu código.
test-running = Pruebas superadas hasta ahora: { $count }
test-shrinking = Una prueba ha fallado. Buscando otra más pequeña.
test-stopped = Detenido.
test-on-board = Esta es la entrada fallida más pequeña que se ha encontrado. El tablero de arriba la muestra.
test-got = Tu salida
test-error = El error
test-unreadable = Tu código no puede arrancar. { $detail }
test-no-solve = Tu código no tiene ninguna función llamada solve.
test-forbidden = La política de seguridad de esta página no le permite ejecutar tu código. Usa el comando de abajo, o abre una copia descargada del explorador.
test-elsewhere = Para otro lenguaje, instala nonattack y pon el comando de tu programa tras los dos guiones:
test-copy = Copiar el comando
test-copied = Se ha copiado el comando.
test-not-copied = El navegador no ha copiado el comando. Está seleccionado arriba.
test-guide = Cómo encontrar tu error (en inglés)

## Worksheets

worksheets-title = Fichas: nonattack
kind = Tipo
boards = Tableros
make-sheet = Crear otra ficha
print = Imprimir
sheet-link-note = El enlace de esta página vuelve a dar la misma ficha, con sus soluciones. Las soluciones solo se imprimen si están abiertas.
pupil = Nombre ______________________
the-key = Las soluciones
key-brief = Solo las respuestas, sin justificación
key-title = Soluciones: { $title }
key-notation = Las casillas se dan como (fila, columna).
sheet-about = { $side } × { $side }, nivel { level-name }. Ficha { $mark }.
sheet-foot = Ficha { $mark }, nivel { level-name }
sheet-most = ¿Cuál es el número máximo de { FORM($piece, "other") }?
sheet-fewest = ¿Cuántos reyes, como mínimo, cubren el tablero?
sheet-queens = Coloca las damas que faltan
sheet-crowns = Una corona en cada región
task-walls = Dibuja el mayor número posible de { FORM($piece, "other") } sin que se ataquen. En un muro no puede haber piezas, y los muros detienen los ataques. Después explica por qué no caben más.
task-holes = Dibuja el mayor número posible de { FORM($piece, "other") } sin que se ataquen. No puede haber piezas en los huecos, que son las casillas de trazo discontinuo. Después explica por qué no caben más.
task-cover = Dibuja el menor número posible de reyes, de modo que cada casilla esté ocupada por un rey o tenga uno al lado, aunque sea en diagonal. Los huecos, que son las casillas de trazo discontinuo, no admiten rey ni lo necesitan. Después explica por qué no bastan menos.
task-queens = Añade damas hasta que haya una en cada fila, sin que dos compartan fila, columna ni diagonal. Cada tablero tiene una única solución.
task-crowns = Pon una corona en cada fila, cada columna y cada región. No pueden tocarse, ni siquiera en diagonal. Cada tablero tiene una única solución.
pack-blank = El máximo es ________
cover-blank = El mínimo es ________
key-answer = { pieces }.
key-by-steps = Cada número es el paso en que se coloca esa pieza.
making-boards = Creando los tableros: { $done } de { $count }.
making-key = Calculando las soluciones: { $done } de { $count }.
few-boards =
    { $count ->
        [one] Solo se ha podido crear { $count } tablero de ese tamaño.
       *[other] Solo se han podido crear { $count } tableros distintos de ese tamaño.
    }
easier-boards = No se encontró ningún tablero de nivel { $wanted } de ese tamaño, así que estos son de nivel { level-name }.
sheet-failed = No se pudo crear la ficha. { $cause }
several-solutions = Uno de los tableros tiene más de una solución.
sheet-version = No es de la versión 1 ni de la { $known }.
sheet-no-such =
    { $part ->
        [kind] No existe el tipo { $text }.
        [level] No existe el nivel { $text }.
       *[size] No existe el tamaño { $text }.
    }
sheet-too-long = Tiene más de { $limit } tableros.
sheet-board-damaged = El tablero { $number } está dañado o incompleto.

## The solver: faults in a call

solver-no-task = No existe la tarea número { $task }.
solver-bad-input = El trabajo no admite ahora la entrada número { $input }.
solver-bad-option = La opción número { $option } no admite ahora ese valor.
solver-no-surface = No existe la superficie número { $surface }.
solver-no-goal = No existe el objetivo número { $number }.
solver-no-type = No existe la pieza número { $type }.
solver-no-part = No existe la parte { $part } de { $parts }.
solver-no-region = La casilla { $square } no puede tener la región número { $region }.
solver-no-clues = No existen esas pistas, o no existe ese nivel.
solver-bad-set = El conjunto que se añade no admite esa pieza o ese número.
solver-maximum-not-free = El máximo indicado incluye { $square }, que no está libre.
solver-solution-not-free = La solución incluye { $square }, que no está libre.
solver-empty-solution = La solución no tiene piezas.

## The solver: faults in a problem

solver-no-piece = El problema no nombra ninguna pieza: indica una, como "queen".
solver-no-board = El tamaño debe ser al menos de 1 por 1.
solver-bad-side = El tamaño { $side } no está entre 1 y { $limit }.
solver-off-board =
    { $thing ->
        [piece] La pieza de { $square } está fuera del tablero de { size }.
        [hole] El hueco de { $square } está fuera del tablero de { size }.
        [wall] El muro de { $square } está fuera del tablero de { size }.
        [attacker] La pieza atacante de { $square } está fuera del tablero de { size }.
       *[solution-s-piece] La pieza de la solución situada en { $square } está fuera del tablero de { size }.
    }
solver-region-off-board = La casilla { $square } de una región está fuera del tablero de { size }.
solver-two-regions = La casilla { $square } está en dos regiones.
solver-untyped = La pieza de { $square } no tiene tipo.
solver-occupied =
    { $thing ->
        [piece] No puede haber una pieza en { $square }: ya hay una pieza.
        [hole] No puede haber una pieza en { $square }: ya hay un hueco.
       *[wall] No puede haber una pieza en { $square }: ya hay un muro.
    }
solver-closed =
    { $thing ->
        [hole] No puede haber una pieza en { $square }: es un hueco.
       *[wall] No puede haber una pieza en { $square }: es un muro.
    }
solver-given-attacks = La pieza dada de { $attacker } ataca a la de { $target }.
solver-given-share = Las piezas dadas de { $attacker } y { $target } comparten región.
solver-oblong-regions = Un problema de regiones necesita un tablero cuadrado, y no de { size }.

## The solver: faults in Betza notation

solver-unknown-piece = Pieza desconocida { $name }: escribe un nombre en inglés, como "queen", o notación de Betza, como "RN".
solver-bad-leap = En la pieza { $name }, un salto debe ser dos números enteros, no ambos 0, como (1,4).
solver-bad-directions = En la pieza { $name }, las direcciones { $directions } no se admiten en ese átomo.
solver-bad-modifier =
    { $kind ->
        [a-hopper] En la pieza { $name }, no se admite { $letter } (salto sobre otra pieza).
        [a-lame-leaper] En la pieza { $name }, no se admite { $letter } (salto que se puede bloquear).
       *[an-xbetza-modifier] En la pieza { $name }, no se admite { $letter } (un modificador de XBetza).
    }
solver-bad-atom = En la pieza { $name }, no se admite el átomo { $letter }.
solver-disputed-atom = En la pieza { $name }, no se admite el átomo { $letter }, porque cambia según el dialecto: escribe C para el camello y Z para la cebra.

## The solver: limits

solver-no-memory = El motor se quedó sin memoria.
solver-past-memory = Esto supera el límite de 1 GiB de memoria.
solver-past-side = El tamaño supera el límite de { $limit } por lado.
solver-past-visiting = Esto necesita un método que recorre cada casilla, y { size } supera su límite de { $limit } casillas.
solver-past-surface =
    { $surface ->
        [cylinder] Un tablero cilíndrico de { size } supera el límite de { $limit } casillas.
       *[torus] Un tablero toroidal de { size } supera el límite de { $limit } casillas.
    }
solver-past-types = Se supera el límite de { $limit } tipos de pieza.
solver-past-kinds = El conjunto que se añade supera el límite de { $limit } tipos.
solver-past-name = La pieza { $name } supera el límite de { $limit } caracteres.
solver-past-moves = La pieza { $name } supera el límite de { $limit } movimientos.
solver-past-directions = La pieza { $name } supera el límite de { $limit } direcciones en un átomo.
solver-past-leap = La pieza { $name } salta más allá del límite de { $limit } casillas.
solver-past-overlaps = Los recorridos de la pieza se solapan de más de { $limit } maneras, que es el límite.
solver-past-stride = Los recorridos en una dirección tienen un paso común que supera el límite de { $limit }.
solver-past-stride-ratio = Los pasos de los recorridos en una dirección difieren en más de { $limit } veces, que es el límite.
solver-past-number = La respuesta, { $count }, supera el límite de 2^53 para un número.
solver-past-attacks = Este tablero supera el límite de { $limit } ataques entre todas sus casillas.
solver-past-value = El valor de { $square } se aleja de 0 más que el límite de { $limit }.
solver-past-factors = Contar las formas para { $count } piezas supera el límite de { $limit }.
solver-past-component = Esto solo se puede contar con una búsqueda, y { $count } casillas conectadas superan su límite de { $limit }.
solver-past-mixed = Esto solo se puede contar con una búsqueda, y { $count } casillas superan su límite de { $limit }.
solver-past-puzzle = Un problema de { size } supera el límite de { $limit } casillas.
solver-unproved = No se pudo demostrar el máximo dentro de los límites del motor.
solver-no-argument = No se encontró un razonamiento dentro de los límites de { $steps } pasos y { $limit } casillas.
solver-no-cover-in-time = No se encontró a tiempo cómo cubrir el tablero, y puede que no se pueda.
solver-no-room-in-time =
    { $count ->
        [one] No se encontró a tiempo cómo añadir { $count } pieza, y puede que no se pueda.
       *[other] No se encontró a tiempo cómo añadir { $count } piezas, y puede que no se pueda.
    }
solver-no-puzzle-found = No se encontró un problema así en { $tries } intentos.

## The solver: what cannot be done, or is not supported

solver-uncoverable =
    { $way ->
        [stand-on-or-attack] No se puede cubrir el tablero, porque ninguna pieza puede ocupar ni atacar { $square }.
       *[attack] No se puede cubrir el tablero, porque ninguna pieza puede atacar { $square }.
    }
solver-no-room =
    { $count ->
        [one] No hay sitio para añadir { $count } pieza.
       *[other] No hay sitio para añadir { $count } piezas.
    }
solver-no-room-at-peace =
    { $count ->
        [one] No hay forma de añadir { $count } pieza sin conflictos.
       *[other] No hay forma de añadir { $count } piezas sin conflictos.
    }
solver-score-needs-number = Para puntuar las casillas atacadas o las no atacadas hace falta el número de piezas que se añaden.
solver-regions-need-peace = No se admiten regiones si las piezas pueden atacarse.
solver-score-of-cover = La mejor puntuación no se admite si el objetivo es cubrir.
solver-no-peaceful-cover = No se puede cubrir el tablero sin que alguna pieza ataque a otra.
solver-no-puzzle = No existe un problema así, porque no hay sitio para { $count } de estas piezas en { size }. Prueba con un tablero mayor.
solver-unsupported = Esta pregunta no se admite en un tablero así.
solver-cover-of-regions = No se admite cubrir un tablero con regiones.
solver-not-for-cover = Esto trata del máximo de piezas que caben, y no sirve para cubrir el tablero.
solver-mixed-cover = No se admite cubrir el tablero con piezas de varios tipos.
solver-cut-ray = Una pieza añadida en { $square } cortaría un ataque de la pieza dada de { $attacker } sin prolongarlo. Eso no se admite.
solver-distinct-parts = El recuento salvo simetría no se puede hacer por partes.
solver-no-construction = No se conoce ninguna construcción para esta pieza.
solver-rooks-only =
    { $method ->
        [scan] El método "scan" es solo para torres, sin huecos, muros ni regiones: usa "backtracking".
       *[pairing] El método "pairing" es solo para torres, sin huecos, muros ni regiones: usa "backtracking".
    }
solver-backtracking-only = Solo el método "backtracking" admite add o all.
solver-steps-need-number = El backtracking busca un número concreto de piezas, así que add debe ser un número.
solver-not-a-matching = El método "matching" es para piezas que recorren dos direcciones, como las torres, o cuyos conflictos se separan con dos colores, como los caballos: usa "backtracking".

## The solver: proofs by formula

solver-free-lines =
    { $line ->
        [row] En cada fila libre cabe como mucho una pieza, lo que da un máximo de { $count }.
       *[column] En cada columna libre cabe como mucho una pieza, lo que da un máximo de { $count }.
    }
solver-each-row =
    { $count ->
        [one] Hay { $count } fila, y en ella cabe como mucho una pieza.
       *[other] Hay { $count } filas, y en cada una cabe como mucho una pieza.
    }
solver-each-column =
    { $count ->
        [one] Hay { $count } columna, y en ella cabe como mucho una pieza.
       *[other] Hay { $count } columnas, y en cada una cabe como mucho una pieza.
    }
solver-two-by-two = Dos casillas cualesquiera comparten fila, columna o esquina.
solver-three-by-three = Tres piezas necesitarían todas las filas y columnas. Las piezas de filas vecinas deben estar a dos columnas de distancia, y eso pone la primera y la tercera en la misma columna.
solver-blocks =
    { $count ->
        [one] El tablero se divide en { $count } bloque de hasta 2 por 2, y en él cabe como mucho una pieza.
       *[other] El tablero se divide en { $count } bloques de hasta 2 por 2, y en cada uno cabe como mucho una pieza.
    }
solver-pairs =
    { $pairs ->
        [one]
            { $singles ->
                [one] El tablero se divide en { $pairs } pareja de casillas a un salto de distancia y { $singles } casilla suelta, y en cada pareja o casilla suelta cabe como mucho una pieza.
               *[other] El tablero se divide en { $pairs } pareja de casillas a un salto de distancia y { $singles } casillas sueltas, y en cada pareja o casilla suelta cabe como mucho una pieza.
            }
       *[other]
            { $singles ->
                [one] El tablero se divide en { $pairs } parejas de casillas a un salto de distancia y { $singles } casilla suelta, y en cada pareja o casilla suelta cabe como mucho una pieza.
               *[other] El tablero se divide en { $pairs } parejas de casillas a un salto de distancia y { $singles } casillas sueltas, y en cada pareja o casilla suelta cabe como mucho una pieza.
            }
    }
solver-diagonals =
    { $count ->
        [one] El tablero se cubre con { $count } diagonal, y en ella cabe como mucho una pieza.
       *[other] El tablero se cubre con { $count } diagonales, unas ascendentes y otras descendentes, y en cada una cabe como mucho una pieza.
    }
solver-monsky = Cuando las diagonales dan la vuelta, caben como mucho n − 2 damas si el lado n es múltiplo de 3 o de 4 (Monsky, 1989), es decir, { $count }.
solver-polya = Cuando las diagonales dan la vuelta, nunca caben n damas si el lado n es par (Pólya, 1918), lo que deja un máximo de { $count }.
solver-neighbouring-lines =
    { $lines ->
        [rows] En dos filas vecinas cualesquiera, el número de reyes no pasa de { $each }. La suma de las { $pairs } parejas de este tipo da { $sum } y cuenta cada rey dos veces, de modo que el total no pasa de { $count }.
       *[columns] En dos columnas vecinas cualesquiera, el número de reyes no pasa de { $each }. La suma de las { $pairs } parejas de este tipo da { $sum } y cuenta cada rey dos veces, de modo que el total no pasa de { $count }.
    }
solver-rings =
    { $count ->
        [one]
            { $lines ->
                [rows] El tablero se divide en { $count } anillo de hasta dos filas, y en él el máximo es { $each }.
               *[columns] El tablero se divide en { $count } anillo de hasta dos columnas, y en él el máximo es { $each }.
            }
       *[other]
            { $lines ->
                [rows] El tablero se divide en { $count } anillos de hasta dos filas, y en cada uno el máximo es { $each }.
               *[columns] El tablero se divide en { $count } anillos de hasta dos columnas, y en cada uno el máximo es { $each }.
            }
    }
solver-every-third = Toma una de cada tres casillas en una de cada tres filas. Eso da { squares }, y ningún rey cubre dos de ellas.
solver-rook-cover =
    { $count ->
        [one] Con menos de { $count } torre quedarían alguna fila y alguna columna sin torre, y la casilla en que se cruzan quedaría sin cubrir.
       *[other] Con menos de { $count } torres quedarían alguna fila y alguna columna sin torre, y la casilla en que se cruzan quedaría sin cubrir.
    }
solver-bishop-cover = Visto en diagonal, cada color tiene un bloque de casillas en el que los alfiles se mueven como torres, así que, en una de las dos direcciones, cada línea del bloque necesita un alfil. Los dos bloques necesitan { $count } en total (Yaglom y Yaglom, 1954).

## The solver: steps

solver-scan-start = Recorre las casillas una a una y pon una torre donde la fila y la columna estén libres.
solver-scan-row =
    { $rooks ->
        [no-rook] Revisa cada casilla de { $row }: no hay torre.
       *[a-rook] Revisa cada casilla de { $row }: hay una torre.
    }
solver-scan-column =
    { $rooks ->
        [no-rook] Revisa cada casilla de { $column }: no hay torre.
       *[a-rook] Revisa cada casilla de { $column }: hay una torre.
    }
solver-scan-row-taken = Omite { $square }: { $row } tiene una torre.
solver-scan-column-taken = Omite { $square }: { $column } tiene una torre.
solver-scan-place = { CAPITAL($row) } y { $column } están libres: pon una torre.
solver-scan-done =
    El recorrido añadió { $count } { $count ->
        [one] torre
       *[other] torres
    } y examinó { $looks } { $looks ->
        [one] casilla
       *[other] casillas
    }. Sus filas y columnas costaron { $checks } comprobaciones.
solver-pairing-start =
    El tablero tiene { $rows } { $rows ->
        [one] fila libre
       *[other] filas libres
    } y { $columns } { $columns ->
        [one] columna libre
       *[other] columnas libres
    }. Emparéjalas en orden.
solver-pairing-given = Marca la fila y la columna de la torre de { $square }.
solver-pairing-row-taken = Hay una torre en { $row }: pasa a la fila siguiente.
solver-pairing-column-taken = Hay una torre en { $column }: pasa a la columna siguiente.
solver-pairing-place = Empareja { $row } con { $column }, ambas libres.
solver-pairing-done =
    { $count ->
        [one]
            { $looks ->
                [one] El emparejamiento añadió { $count } torre y examinó { $looks } casilla, mientras que el recorrido completo examina { $area }.
               *[other] El emparejamiento añadió { $count } torre y examinó { $looks } casillas, mientras que el recorrido completo examina { $area }.
            }
       *[other]
            { $looks ->
                [one] El emparejamiento añadió { $count } torres y examinó { $looks } casilla, mientras que el recorrido completo examina { $area }.
               *[other] El emparejamiento añadió { $count } torres y examinó { $looks } casillas, mientras que el recorrido completo examina { $area }.
            }
    }
solver-backtracking-start =
    { $count ->
        [one] Busca sitio para { $count } pieza: prueba las casillas libres en orden, y retira una pieza cuando las demás no quepan.
       *[other] Busca sitio para { $count } piezas: prueba las casillas libres en orden, y retira una pieza cuando las demás no quepan.
    }
solver-backtracking-start-all =
    Busca todas las formas de poner { $count } { $count ->
        [one] pieza
       *[other] piezas
    }: prueba las casillas libres en orden, y retira una pieza cuando no quede nada que probar tras ella.
solver-backtracking-call =
    Busca sitio para { $count } { $count ->
        [one] pieza
       *[other] piezas
    } más.
solver-backtracking-row-call = Busca una casilla en { $row }.
solver-backtracking-last-call = No queda ninguna pieza por poner.
solver-backtracking-found = Esto es una solución.
solver-backtracking-found-nth = Esta es la solución { $index }.
solver-backtracking-fail = A esta llamada no le queda nada que probar, y termina.
solver-backtracking-more = Retira la pieza de { $square } para buscar más soluciones.
solver-backtracking-place = { $square } está libre: pon la pieza { $index } de { $count }.
solver-backtracking-skip = Omite { $square }: está en conflicto con { $other }.
solver-backtracking-row-spent = No queda nada que probar en { $row }, así que por aquí no se llega a { $count }: retira la pieza de { $square }.
solver-backtracking-spent = No quedan suficientes casillas por probar para llegar a { $count }: retira la pieza de { $square }.
solver-backtracking-done =
    { $count ->
        [one]
            { $looks ->
                [one] El backtracking colocó { $count } pieza y examinó { $looks } casilla.
               *[other] El backtracking colocó { $count } pieza y examinó { $looks } casillas.
            }
       *[other]
            { $looks ->
                [one] El backtracking colocó { $count } piezas y examinó { $looks } casilla.
               *[other] El backtracking colocó { $count } piezas y examinó { $looks } casillas.
            }
    }
solver-backtracking-done-all =
    El backtracking encontró { $count } { $count ->
        [one] solución
       *[other] soluciones
    } y examinó { $looks } { $looks ->
        [one] casilla
       *[other] casillas
    }.
solver-backtracking-none =
    No hay forma de añadir { $count } { $count ->
        [one] pieza
       *[other] piezas
    }. El backtracking examinó { $looks } { $looks ->
        [one] casilla
       *[other] casillas
    }.
solver-matching-rows-start = Da una torre a cada fila, por orden. Si otra torre estorba, intenta moverla por su propia fila.
solver-matching-lines-start = Da una pieza a cada línea de una dirección, por orden. Si otra pieza estorba, intenta moverla por su propia línea.
solver-matching-pairs-start = En dos casillas en conflicto cabe una pieza como mucho. Forma tantas parejas así como puedas.
solver-matching-row = Busca una casilla en { $row }.
solver-matching-line = Busca una casilla en la línea que sale de { $square }.
solver-matching-square = Busca pareja para { $square }.
solver-matching-free = Prueba { $square }: nada estorba.
solver-matching-blocked = Prueba { $square }: estorba la pieza de { $other }. ¿Puede moverse?
solver-matching-single = Prueba { $square }: no tiene pareja.
solver-matching-paired = Prueba { $square }: su pareja es { $other }. ¿Puede esa tomar otra?
solver-matching-stays = La pieza de { $square } no tiene otra casilla que probar.
solver-matching-keeps-partner = { $square } no tiene otra pareja que probar.
solver-matching-spent = No queda ninguna casilla que probar.
solver-matching-row-empty = Ningún camino hace sitio en { $row }, así que se queda vacía.
solver-matching-line-empty = Ningún camino hace sitio en la línea que sale de { $square }, así que se queda vacía.
solver-matching-stays-single = Ningún camino libera una pareja para { $square }, así que se queda suelta.
solver-matching-path =
    Este es un camino de aumento: mueve { $count } { $count ->
        [one] pieza
       *[other] piezas
    } por él, y cabe una más.
solver-matching-pairs-path = Este es un camino de aumento: uno de cada dos tramos es una pareja, y los dos extremos están sueltos.
solver-matching-lift = Levanta la pieza de { $square }.
solver-matching-drop = Déjala en { $square }.
solver-matching-place = { $square } está libre: pon la pieza { $index }.
solver-matching-pair = Empareja { $square } con { $other }.
solver-matching-flip = Invierte el camino: sus otros tramos pasan a ser las parejas. Ahora hay { $count }.
solver-matching-take-single = Pon una pieza en { $square }, que está suelta.
solver-matching-take-paired = Pon en { $square } la única pieza de su pareja de casillas.
solver-matching-done =
    El emparejamiento colocó { $count } { $count ->
        [one] pieza
       *[other] piezas
    }. No caben más: otras tantas líneas abarcan todas las casillas libres, y en cada línea cabe una pieza como mucho.
solver-matching-pairs-done =
    El emparejamiento colocó { $count } { $count ->
        [one] pieza
       *[other] piezas
    }. No caben más: en cada pareja ({ $pairs }) y en cada casilla suelta ({ $singles }) cabe una como mucho.
