<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>the sentence</source>
        <translation>la frase</translation>
    </message>
    <message>
        <source>the sentence, from a UTF-8 file</source>
        <translation>la frase, desde un archivo UTF-8</translation>
    </message>
    <message>
        <source>where the weights come from</source>
        <translation>de dónde salen los pesos</translation>
    </message>
    <message>
        <source>another draw of the invented numbers</source>
        <translation>otro sorteo de los números inventados</translation>
    </message>
    <message>
        <source>a divisor of d_model</source>
        <translation>un divisor de d_model</translation>
    </message>
    <message>
        <source>numbers per token, from %1 to %2</source>
        <translation>números por token, de %1 a %2</translation>
    </message>
    <message>
        <source>MASK</source>
        <translation>MÁSCARA</translation>
    </message>
    <message>
        <source>none, causal, padding:P, local:R, window:S, shifted:S, sparse:S or prefix:P; join several with +</source>
        <translation>none, causal, padding:P, local:R, window:S, shifted:S, sparse:S o prefix:P; une varias con +</translation>
    </message>
    <message>
        <source>the language of texts and messages</source>
        <translation>el idioma de los textos y los mensajes</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>the layer, from 1</source>
        <translation>la capa, desde 1</translation>
    </message>
    <message>
        <source>the head, from 1</source>
        <translation>la cabeza, desde 1</translation>
    </message>
    <message>
        <source>which attention of an encoder-decoder</source>
        <translation>qué atención de un codificador-decodificador</translation>
    </message>
    <message>
        <source>the size in pixels</source>
        <translation>el tamaño en píxeles</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>SALIDA</translation>
    </message>
    <message>
        <source>where to write (also -o)</source>
        <translation>dónde escribir (también -o)</translation>
    </message>
    <message>
        <source>See miradas --help.</source>
        <translation>Consulta miradas --help.</translation>
    </message>
    <message>
        <source>This command does not take %1. See miradas --help.</source>
        <translation>Esta orden no admite %1. Consulta miradas --help.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. A text with spaces needs quotation marks.</source>
        <translation>Sobra el argumento «%1». Un texto con espacios va entre comillas.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not “%3”.</source>
        <translation>--%1 debe ser uno de estos valores: %2; no «%3».</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 up, not “%3”.</source>
        <translation>--%1 necesita un número entero a partir de %2, no «%3».</translation>
    </message>
    <message>
        <source>Say where to write with -o.</source>
        <translation>Indica dónde escribir con -o.</translation>
    </message>
    <message>
        <source>--size needs a width and a height from %1 to %2, as in 1920x1080, not “%3”.</source>
        <translation>--size necesita un ancho y un alto de %1 a %2, como 1920x1080, no «%3».</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2, not both.</source>
        <translation>Usa --%1 o --%2, pero no los dos.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. For what works without one, see miradas --help.</source>
        <translation>No hay pantalla en la que abrir la ventana. Consulta en miradas --help qué funciona sin ella.</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of these: %2.</source>
        <translation>El nombre «%1» debe terminar en una de estas extensiones: %2.</translation>
    </message>
    <message>
        <source>Miradas shows how transformer attention is computed.

Usage:
  miradas [OPTIONS]                 open the window
  miradas trace [-o OUT.json]       write every stage of one layer
  miradas export -o OUT             write the heatmaps, or a --step, as png, svg or pdf
  miradas --help, --version

Options:
</source>
        <translation>Miradas muestra cómo se calcula la atención de un transformer.

Uso:
  miradas [OPCIONES]                abre la ventana
  miradas trace [-o SALIDA.json]    escribe todas las etapas de una capa
  miradas export -o SALIDA          escribe los mapas, o un paso (--step), en png, svg o pdf
  miradas --help, --version

Opciones:
</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Key: whom it looks at</source>
        <translation>Key: a quién mira</translation>
    </message>
    <message>
        <source>Query: who asks</source>
        <translation>Query: quién pregunta</translation>
    </message>
    <message>
        <source>Attention weights</source>
        <translation>Pesos de atención</translation>
    </message>
    <message>
        <source>Attention weights of each head</source>
        <translation>Pesos de atención de cada cabeza</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>sin</source>
        <translation>sen</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>suma</translation>
    </message>
    <message>
        <source>This cell: %1 looks at %2</source>
        <translation>Esta celda: %1 mira a %2</translation>
    </message>
    <message>
        <source>This cell: %1, column %2</source>
        <translation>Esta celda: %1, columna %2</translation>
    </message>
    <message>
        <source>This cell: row %1, column %2</source>
        <translation>Esta celda: fila %1, columna %2</translation>
    </message>
    <message>
        <source>The mask blocks every key of this row, so its weights and its output are 0.</source>
        <translation>La máscara bloquea todas las Keys de esta fila, así que sus pesos y su salida valen 0.</translation>
    </message>
    <message>
        <source>This head is switched off, so its output is 0.</source>
        <translation>Esta cabeza está apagada, así que su salida vale 0.</translation>
    </message>
    <message>
        <source>The same number in another place: nothing is computed.</source>
        <translation>El mismo número en otro lugar: no se calcula nada.</translation>
    </message>
    <message>
        <source>The mask blocks this pair: −∞ becomes a weight of 0.</source>
        <translation>La máscara bloquea este par: −∞ se convierte en un peso de 0.</translation>
    </message>
    <message>
        <source>The mask allows this pair: adding 0 changes nothing.</source>
        <translation>La máscara permite este par: sumar 0 no cambia nada.</translation>
    </message>
    <message>
        <source>One of the numbers that describe this token. Everything starts here.</source>
        <translation>Uno de los números que describen este token. Aquí empieza todo.</translation>
    </message>
    <message>
        <source>Click the cell to see its arithmetic.</source>
        <translation>Haz clic en la celda para ver su cálculo.</translation>
    </message>
    <message>
        <source>Point at any cell, or click to pin it</source>
        <translation>Señala cualquier celda, o haz clic para fijarla</translation>
    </message>
    <message>
        <source>Click a number to see where it comes from</source>
        <translation>Haz clic en un número para ver de dónde sale</translation>
    </message>
    <message>
        <source>%1 · from %2</source>
        <translation>%1 · desde %2</translation>
    </message>
    <message>
        <source>Where does %1 come from? ›</source>
        <translation>¿De dónde sale el %1? ›</translation>
    </message>
    <message>
        <source>One head, one way of looking at the sentence.</source>
        <translation>Una cabeza, una forma de mirar la frase.</translation>
    </message>
    <message>
        <source>The same sentence, %1 ways of looking: each head shares out its attention differently.</source>
        <translation>La misma frase, %1 miradas: cada cabeza reparte su atención de otra forma.</translation>
    </message>
    <message>
        <source>The row of %1 is all 0: the mask leaves it no key to look at.</source>
        <translation>La fila de %1 es toda ceros: la máscara no le deja ninguna Key que mirar.</translation>
    </message>
    <message>
        <source>A row is who asks, a column is whom it looks at, and each row adds up to %1.</source>
        <translation>La fila es quién pregunta; la columna, a quién mira. Cada fila suma %1.</translation>
    </message>
    <message>
        <source>A row is who asks, and adds up to %1; hatched cells are blocked by the mask.</source>
        <translation>La fila es quién pregunta, y suma %1; las celdas rayadas las bloquea la máscara.</translation>
    </message>
    <message>
        <source>Whom does each head look at?</source>
        <translation>¿A quién mira cada cabeza?</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>Queries</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Values</translation>
    </message>
    <message>
        <source>the word</source>
        <translation>la palabra</translation>
    </message>
    <message>
        <source>its position, as cosines and sines</source>
        <translation>su posición, en cosenos y senos</translation>
    </message>
    <message>
        <source>a constant and a mark on the first token</source>
        <translation>una constante y una marca en el primer token</translation>
    </message>
    <message>
        <source>Columns: %1.</source>
        <translation>Columnas: %1.</translation>
    </message>
    <message>
        <source>The text is cut into tokens (words and signs), and each becomes a row of %1 numbers, its embedding.</source>
        <translation>El texto se corta en tokens (palabras y signos) y cada uno se convierte en una fila de %1 números, su embedding.</translation>
    </message>
    <message>
        <source>What goes into attention?</source>
        <translation>¿Qué entra en la atención?</translation>
    </message>
    <message>
        <source>Wherever %1 appears, it gets the same row.</source>
        <translation>Aparezca donde aparezca, %1 recibe la misma fila.</translation>
    </message>
    <message>
        <source>one row per token</source>
        <translation>una fila por token</translation>
    </message>
    <message>
        <source>What does each token seek and offer?</source>
        <translation>¿Qué busca y qué ofrece cada token?</translation>
    </message>
    <message>
        <source>How are the columns shared out?</source>
        <translation>¿Cómo se reparten las columnas?</translation>
    </message>
    <message>
        <source>With a single head there is nothing to share out: it takes all %1 columns of {q:Q}, {k:K} and {v:V}. Move the heads slider to split them.</source>
        <translation>Con una sola cabeza no hay nada que repartir: se queda las %1 columnas de {q:Q}, {k:K} y {v:V}. Mueve el control de cabezas para dividirlas.</translation>
    </message>
    <message>
        <source>The %1 columns of {q:Q}, {k:K} and {v:V} are shared among %2 heads, %3 to each. No number changes: each head will work on its own slice.</source>
        <translation>Las %1 columnas de {q:Q}, {k:K} y {v:V} se reparten entre %2 cabezas, %3 para cada una. Ningún número cambia: cada cabeza trabajará con su parte.</translation>
    </message>
    <message>
        <source>The mix for %1</source>
        <translation>La mezcla de %1</translation>
    </message>
    <message>
        <source>%1 more, weighing %2</source>
        <translation>%1 más, que pesan %2</translation>
    </message>
    <message>
        <source>all the heads, side by side</source>
        <translation>todas las cabezas, una junto a otra</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>sesgo</translation>
    </message>
    <message>
        <source>Each head&apos;s share of %1, column %2</source>
        <translation>Aporte de cada cabeza a %1, columna %2</translation>
    </message>
    <message>
        <source>Each token&apos;s new row is a mix of the {v:Value} rows, in the proportions that its {a:weights} give.</source>
        <translation>La nueva fila de cada token es una mezcla de las filas de {v:Value}, en las proporciones que dan sus {a:pesos}.</translation>
    </message>
    <message>
        <source>What does each token take away?</source>
        <translation>¿Qué se lleva cada token?</translation>
    </message>
    <message>
        <source>The mask leaves %1 no key to look at, so it takes nothing.</source>
        <translation>La máscara no le deja a %1 ninguna Key que mirar, así que no se lleva nada.</translation>
    </message>
    <message>
        <source>For %1, the main ingredient is %2, with {a:%3}.</source>
        <translation>Para %1, el ingrediente principal es %2, con un {a:%3}.</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>pesos</translation>
    </message>
    <message>
        <source>mix</source>
        <translation>mezcla</translation>
    </message>
    <message>
        <source>How do the heads come back together?</source>
        <translation>¿Cómo se reúnen las cabezas?</translation>
    </message>
    <message>
        <source>The heads&apos; results are put side by side, so %1 has %2 × %3 = %4 numbers again. Nothing has been mixed between heads yet.</source>
        <translation>Los resultados de las cabezas se ponen uno junto a otro, y %1 vuelve a tener %2 × %3 = %4 números. Todavía no se ha mezclado nada entre cabezas.</translation>
    </message>
    <message>
        <source>How are the heads combined?</source>
        <translation>¿Cómo se combinan las cabezas?</translation>
    </message>
    <message>
        <source>{o:W_O} mixes what the heads found, so every head has a share in every number. The output is %1, like the input: one row per token, now with its context.</source>
        <translation>{o:W_O} mezcla lo que encontraron las cabezas: todas aportan a cada número. La salida es %1, como la entrada: una fila por token, ahora con su contexto.</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>cabezas</translation>
    </message>
    <message>
        <source>output</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>row: who asks · column: whom it looks at</source>
        <translation>fila: quién pregunta · columna: a quién mira</translation>
    </message>
    <message>
        <source>The row of %1</source>
        <translation>La fila de %1</translation>
    </message>
    <message>
        <source>max</source>
        <translation>máx</translation>
    </message>
    <message>
        <source>sum: %1</source>
        <translation>suma: %1</translation>
    </message>
    <message>
        <source>Each token sees only itself and what came before.</source>
        <translation>Cada token solo se ve a sí mismo y a los anteriores.</translation>
    </message>
    <message>
        <source>[PAD] tokens only fill up the length, so nobody may look at them.</source>
        <translation>Los tokens [PAD] solo completan la longitud, así que nadie puede mirarlos.</translation>
    </message>
    <message>
        <source>Each token sees only up to a distance of %1.</source>
        <translation>Cada token solo ve hasta una distancia de %1.</translation>
    </message>
    <message>
        <source>Each token sees only its own window of %1.</source>
        <translation>Cada token solo ve su propia ventana de %1.</translation>
    </message>
    <message>
        <source>Windows of %1, moved by half a window so that they cross the usual borders.</source>
        <translation>Ventanas de %1, desplazadas media ventana para que crucen los bordes habituales.</translation>
    </message>
    <message>
        <source>Each token sees its neighbours and, further away, one token in every %1.</source>
        <translation>Cada token ve a sus vecinos y, más lejos, a uno de cada %1.</translation>
    </message>
    <message>
        <source>Everyone sees the prefix, of length %1; after it, only the past.</source>
        <translation>Todos ven el prefijo, de longitud %1; después de él, solo el pasado.</translation>
    </message>
    <message>
        <source>The mask leaves %1 no key to look at, so its weights and its output are 0.</source>
        <translation>La máscara no le deja a %1 ninguna Key que mirar, así que sus pesos y su salida valen 0.</translation>
    </message>
    <message>
        <source>How well does each Query match each Key?</source>
        <translation>¿Cuánto encaja cada Query con cada Key?</translation>
    </message>
    <message>
        <source>Every {q:Query} is compared with every {k:Key} by a dot product. In this head, %1 matches %2 best, with a score of {a:%3}.</source>
        <translation>Cada {q:Query} se compara con cada {k:Key} mediante un producto escalar. En esta cabeza, %1 encaja sobre todo con %2, con una puntuación de {a:%3}.</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>puntuaciones</translation>
    </message>
    <message>
        <source>scaled scores</source>
        <translation>escaladas</translation>
    </message>
    <message>
        <source>Why make the scores smaller?</source>
        <translation>¿Por qué reducir las puntuaciones?</translation>
    </message>
    <message>
        <source>Longer vectors give larger scores, and softmax would then put all the weight on one token. Dividing by √d_k = √%1 keeps them in check: {a:%2} becomes {a:%3}.</source>
        <translation>Con vectores más largos salen puntuaciones mayores, y softmax daría todo el peso a un solo token. Dividir entre √d_k = √%1 las contiene: {a:%2} pasa a {a:%3}.</translation>
    </message>
    <message>
        <source>A pair is allowed only if all the masks allow it.</source>
        <translation>Un par solo se permite si lo permiten todas las máscaras.</translation>
    </message>
    <message>
        <source>Blocked pairs (%1 of %2, hatched) get −∞, which softmax will turn into a weight of 0.</source>
        <translation>Los pares bloqueados (%1 de %2, rayados) reciben −∞, que softmax convertirá en un peso de 0.</translation>
    </message>
    <message>
        <source>Nothing is blocked here, so all %1×%2 scores pass unchanged. Move the mask slider to forbid some of the looks.</source>
        <translation>Aquí no se bloquea nada, así que las %1×%2 puntuaciones pasan sin cambios. Mueve el control de máscara para prohibir algunas miradas.</translation>
    </message>
    <message>
        <source>Who may look at whom?</source>
        <translation>¿Quién puede mirar a quién?</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>máscara</translation>
    </message>
    <message>
        <source>masked scores</source>
        <translation>con máscara</translation>
    </message>
    <message>
        <source>How do scores become weights?</source>
        <translation>¿Cómo se pasa de puntuaciones a pesos?</translation>
    </message>
    <message>
        <source>Softmax makes each row positive and adding up to 1: it takes each score&apos;s exponential and divides by their sum. %1 gives {a:%3} of its attention to %2.</source>
        <translation>Softmax hace que cada fila sea positiva y sume 1: toma la exponencial de cada puntuación y divide entre su suma. %1 dedica el {a:%3} de su atención a %2.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Proyección</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Cabezas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Concat</source>
        <translation>Concat</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Causal</source>
        <translation>Causal</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Ventanas</translation>
    </message>
    <message>
        <source>Shifted windows</source>
        <translation>Desplazadas</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Dispersa</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Prefijo</translation>
    </message>
    <message>
        <source>[PAD] tokens</source>
        <translation>Tokens [PAD]</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Prefix length</source>
        <translation>Largo del prefijo</translation>
    </message>
    <message>
        <source>Window size</source>
        <translation>Tamaño de ventana</translation>
    </message>
    <message>
        <source>previous token</source>
        <translation>token anterior</translation>
    </message>
    <message>
        <source>next token</source>
        <translation>token siguiente</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>a sí mismo</translation>
    </message>
    <message>
        <source>first token</source>
        <translation>primer token</translation>
    </message>
    <message>
        <source>same word</source>
        <translation>misma palabra</translation>
    </message>
    <message>
        <source>induction</source>
        <translation>inducción</translation>
    </message>
    <message>
        <source>diffuse</source>
        <translation>difusa</translation>
    </message>
    <message>
        <source>Head %1</source>
        <translation>Cabeza %1</translation>
    </message>
    <message>
        <source>Round numbers</source>
        <translation>Números redondos</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorios</translation>
    </message>
    <message>
        <source>Designed patterns</source>
        <translation>Patrones diseñados</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Blue and green</source>
        <translation>Azul y verde</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Cálida</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>no existe</translation>
    </message>
    <message>
        <source>you have no permission to write there</source>
        <translation>no tienes permiso para escribir ahí</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>No se puede escribir «%1»: %2.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2 bytes.</source>
        <translation>«%1» es demasiado grande: el límite es de %2 bytes.</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>«%1» no es texto UTF-8. Vuelve a guardarlo como UTF-8.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglés</translation>
    </message>
    <message>
        <source>Next-token prediction, previous-token heads and induction heads.</source>
        <translation>Predicción del siguiente token, cabezas de token anterior y cabezas de inducción.</translation>
    </message>
    <message>
        <source>The causal mask and next-token prediction, in half the layers of GPT-2.</source>
        <translation>La máscara causal y la predicción del siguiente token, con la mitad de capas que GPT-2.</translation>
    </message>
    <message>
        <source>Attention in both directions, and guessing a masked word.</source>
        <translation>Atención en ambas direcciones y predicción de una palabra oculta.</translation>
    </message>
    <message>
        <source>104 languages, Spanish among them</source>
        <translation>104 idiomas, entre ellos el español</translation>
    </message>
    <message>
        <source>Guessing a masked word in Spanish, and how context changes a word.</source>
        <translation>Predicción de una palabra oculta en español y cómo el contexto cambia una palabra.</translation>
    </message>
    <message>
        <source>Guessing a masked word, in half the layers of BERT.</source>
        <translation>Predicción de una palabra oculta, con la mitad de capas que BERT.</translation>
    </message>
    <message>
        <source>BERT&apos;s design trained for longer, with byte-level tokens.</source>
        <translation>El diseño de BERT con más entrenamiento y con tokens a nivel de byte.</translation>
    </message>
    <message>
        <source>100 languages, Spanish among them</source>
        <translation>100 idiomas, entre ellos el español</translation>
    </message>
    <message>
        <source>The same sentence in several languages, and guessing a masked word.</source>
        <translation>La misma frase en varios idiomas y predicción de una palabra oculta.</translation>
    </message>
    <message>
        <source>A first look at trained heads, with the smallest download. It predicts no words.</source>
        <translation>Un primer vistazo a cabezas entrenadas, con la descarga más pequeña. No predice palabras.</translation>
    </message>
    <message>
        <source>About 50 languages, Spanish among them</source>
        <translation>Unos 50 idiomas, entre ellos el español</translation>
    </message>
    <message>
        <source>Comparing one word in two Spanish sentences, quickly. It predicts no words.</source>
        <translation>Comparar con rapidez una palabra en dos frases en español. No predice palabras.</translation>
    </message>
    <message>
        <source>The design of today&apos;s chat models: RoPE and heads that share keys and values.</source>
        <translation>El diseño de los modelos de chat actuales: RoPE y cabezas que comparten Keys y Values.</translation>
    </message>
    <message>
        <source>English, French, German and Romanian</source>
        <translation>Inglés, francés, alemán y rumano</translation>
    </message>
    <message>
        <source>Cross-attention while translating from English.</source>
        <translation>Atención cruzada al traducir desde el inglés.</translation>
    </message>
    <message>
        <source>Mainly English</source>
        <translation>Sobre todo inglés</translation>
    </message>
    <message>
        <source>Cross-attention while following an instruction or answering a question.</source>
        <translation>Atención cruzada al seguir una instrucción o responder a una pregunta.</translation>
    </message>
    <message>
        <source>Images, with class names in English</source>
        <translation>Imágenes, con los nombres de las clases en inglés</translation>
    </message>
    <message>
        <source>Attention between the patches of a picture.</source>
        <translation>Atención entre los parches de una imagen.</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>no respondió a tiempo</translation>
    </message>
    <message>
        <source>the dog barks</source>
        <translation>el perro ladra</translation>
    </message>
    <message>
        <source>There is no folder “%1”. Choose the one that holds the model&apos;s config.json.</source>
        <translation>No existe la carpeta «%1». Elige la que contiene el config.json del modelo.</translation>
    </message>
    <message>
        <source>“%1” is not a model name. Names look like openai-community/gpt2.</source>
        <translation>«%1» no es un nombre de modelo. Los nombres son como openai-community/gpt2.</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a downloaded model. Get it from the catalogue or with: miradas models get %1</source>
        <translation>«%1» no es una carpeta ni un modelo descargado. Descárgalo desde el catálogo o con: miradas models get %1</translation>
    </message>
    <message>
        <source>The Hub has no public model “%1”. Check the spelling; if it is private, set HF_TOKEN.</source>
        <translation>El Hub no tiene ningún modelo público «%1». Revisa el nombre; si es privado, define HF_TOKEN.</translation>
    </message>
    <message>
        <source>“%1” is a gated model. Accept its terms on its Hub page and set HF_TOKEN to your access token.</source>
        <translation>«%1» es un modelo de acceso restringido. Acepta sus condiciones en su página del Hub y pon tu token de acceso en HF_TOKEN.</translation>
    </message>
    <message>
        <source>The server denies access to “%1”. Check the spelling, and that your HF_TOKEN may read it.</source>
        <translation>El servidor deniega el acceso a «%1». Revisa el nombre y que tu HF_TOKEN tenga permiso para leerlo.</translation>
    </message>
    <message>
        <source>The Hub did not accept your access token. Check the model&apos;s name, then renew or remove HF_TOKEN or the saved token.</source>
        <translation>El Hub no aceptó tu token de acceso. Revisa el nombre del modelo y luego renueva o quita HF_TOKEN o el token guardado.</translation>
    </message>
    <message>
        <source>“%1” has no %2, which Miradas needs. Choose another model.</source>
        <translation>«%1» no tiene %2, que Miradas necesita. Elige otro modelo.</translation>
    </message>
    <message>
        <source>“%1” has only pickled weights (pytorch_model.bin), which can run code when opened. Choose a model with safetensors.</source>
        <translation>«%1» solo tiene pesos en formato pickle (pytorch_model.bin), que pueden ejecutar código al abrirse. Elige un modelo con safetensors.</translation>
    </message>
    <message>
        <source>The file %2 of “%1” is damaged or too large. Choose another model.</source>
        <translation>El archivo %2 de «%1» está dañado o es demasiado grande. Elige otro modelo.</translation>
    </message>
    <message>
        <source>“%1” cannot be downloaded in offline mode. Unset HF_HUB_OFFLINE and TRANSFORMERS_OFFLINE.</source>
        <translation>No se puede descargar «%1» en el modo sin conexión. Quita HF_HUB_OFFLINE y TRANSFORMERS_OFFLINE.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must be an address that starts with https:// or http://.</source>
        <translation>HF_ENDPOINT debe ser una dirección que empiece por https:// o http://.</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check the connection and the proxy settings.</source>
        <translation>No se puede conectar con %1 (%2). Revisa la conexión y la configuración del proxy.</translation>
    </message>
    <message>
        <source>The connection was lost while downloading %1. Try again to resume from there.</source>
        <translation>Se perdió la conexión al descargar %1. Vuelve a intentarlo para continuar desde ahí.</translation>
    </message>
    <message>
        <source>%1 is limiting requests from this network. Try again in a few minutes, or set HF_TOKEN.</source>
        <translation>%1 está limitando las peticiones desde esta red. Vuelve a intentarlo en unos minutos o define HF_TOKEN.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP error %2. Try again later.</source>
        <translation>%1 respondió con el error HTTP %2. Vuelve a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>%1 did not answer as a model hub when asked for %2. Check HF_ENDPOINT, and whether this network needs you to sign in.</source>
        <translation>%1 no respondió como un hub de modelos al pedirle %2. Revisa HF_ENDPOINT y si esta red te pide iniciar sesión.</translation>
    </message>
    <message>
        <source>%1 arrived damaged (its hash does not match) and was discarded. Try again.</source>
        <translation>%1 llegó dañado (su hash no coincide) y se descartó. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The disk of “%1” has no room for another %2. Free some space, or set HF_HOME to another disk.</source>
        <translation>En el disco de «%1» no caben %2 más. Libera espacio o apunta HF_HOME a otro disco.</translation>
    </message>
    <message>
        <source>Cannot write “%1” (%2). Set HF_HOME to a folder that you can write to.</source>
        <translation>No se puede escribir «%1» (%2). Apunta HF_HOME a una carpeta en la que puedas escribir.</translation>
    </message>
    <message>
        <source>Unknown mask “%1”. The masks are %2; join them with +.</source>
        <translation>No existe la máscara «%1». Las máscaras son %2; únelas con +.</translation>
    </message>
    <message>
        <source>The mask “%1” needs a whole number from %3 to %4, as in %2:2.</source>
        <translation>La máscara «%1» necesita un número entero de %3 a %4, como en %2:2.</translation>
    </message>
    <message>
        <source>The mask “%1” takes no number.</source>
        <translation>La máscara «%1» no lleva número.</translation>
    </message>
    <message>
        <source>At most %1 masks can be joined.</source>
        <translation>Se pueden unir %1 máscaras como máximo.</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Try a shorter text or smaller sizes.</source>
        <translation>No hay memoria suficiente. Prueba con un texto más corto o con tamaños menores.</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>Fallo inesperado: %1</translation>
    </message>
    <message>
        <source>The file “%1” is missing.</source>
        <translation>Falta el archivo «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be read. Check that it is a file and that you may open it.</source>
        <translation>No se puede leer «%1». Comprueba que es un archivo y que tienes permiso para abrirlo.</translation>
    </message>
    <message>
        <source>“%1” has its weights only as a pickle file, which is not safe to open. Convert them to safetensors.</source>
        <translation>«%1» solo tiene los pesos en un archivo pickle, que no es seguro abrir. Conviértelos a safetensors.</translation>
    </message>
    <message>
        <source>“%1” is not a valid JSON object of at most %2 MB.</source>
        <translation>«%1» no es un objeto JSON válido de hasta %2 MB.</translation>
    </message>
    <message>
        <source>In “%1”, the setting “%2” is missing or has an impossible value.</source>
        <translation>En «%1», el ajuste «%2» falta o tiene un valor imposible.</translation>
    </message>
    <message>
        <source>The architecture “%1” is not supported. The supported ones are %2.</source>
        <translation>La arquitectura «%1» no es compatible. Las compatibles son %2.</translation>
    </message>
    <message>
        <source>This model sets “%1” to %2, which is not supported.</source>
        <translation>Este modelo da a «%1» el valor %2, que no es compatible.</translation>
    </message>
    <message>
        <source>“%1” is not a safetensors file, or its header is damaged.</source>
        <translation>«%1» no es un archivo safetensors, o su cabecera está dañada.</translation>
    </message>
    <message>
        <source>The file “%1” is truncated. Download or copy it again.</source>
        <translation>El archivo «%1» está incompleto. Vuelve a descargarlo o a copiarlo.</translation>
    </message>
    <message>
        <source>“%1” is inconsistent at “%2”. Download or copy it again.</source>
        <translation>«%1» tiene una incoherencia en «%2». Vuelve a descargarlo o a copiarlo.</translation>
    </message>
    <message>
        <source>“%1” lacks the tensor “%2”.</source>
        <translation>A «%1» le falta el tensor «%2».</translation>
    </message>
    <message>
        <source>The tensor “%1” has the shape %2, but config.json calls for %3.</source>
        <translation>El tensor «%1» tiene la forma %2, pero config.json pide %3.</translation>
    </message>
    <message>
        <source>The tensor “%1” has the unsupported type %2. Weights must be F32, F16 or BF16.</source>
        <translation>El tensor «%1» es del tipo %2, que no es compatible. Los pesos deben ser F32, F16 o BF16.</translation>
    </message>
    <message>
        <source>There is not enough memory: %1 MB are needed. Close other programs or choose a smaller model.</source>
        <translation>No hay memoria suficiente: se necesitan %1 MB. Cierra otros programas o elige un modelo más pequeño.</translation>
    </message>
    <message>
        <source>The text gives the model no tokens. Type some words.</source>
        <translation>El texto no le da ningún token al modelo. Escribe algunas palabras.</translation>
    </message>
    <message>
        <source>The text has %1 tokens, and the limit for this model is %2. Shorten it.</source>
        <translation>El texto tiene %1 tokens y el límite de este modelo es %2. Acórtalo.</translation>
    </message>
    <message>
        <source>The token id %1 is outside the model&apos;s vocabulary of %2. The tokenizer does not match the weights.</source>
        <translation>El id de token %1 queda fuera del vocabulario del modelo, que tiene %2. El tokenizador no corresponde a los pesos.</translation>
    </message>
    <message>
        <source>This model reads images. Give it an image.</source>
        <translation>Este modelo lee imágenes. Dale una imagen.</translation>
    </message>
    <message>
        <source>This model reads text, not images.</source>
        <translation>Este modelo lee texto, no imágenes.</translation>
    </message>
    <message>
        <source>This model has no prediction head, so it shows attention but predicts nothing.</source>
        <translation>Este modelo no tiene capa de predicción: muestra la atención, pero no predice nada.</translation>
    </message>
    <message>
        <source>The text is empty: write at least one word.</source>
        <translation>El texto está vacío: escribe al menos una palabra.</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 bytes.</source>
        <translation>El texto es demasiado largo: el límite es de %1 bytes.</translation>
    </message>
    <message>
        <source>That makes %1 tokens, and the limit is %2.</source>
        <translation>Eso son %1 tokens, y el límite es %2.</translation>
    </message>
    <message>
        <source>d_model is %1, and it must be from %2 to %3.</source>
        <translation>d_model vale %1 y debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>The number of heads is %1, and it must be from 1 to %2.</source>
        <translation>El número de cabezas es %1 y debe estar entre 1 y %2.</translation>
    </message>
    <message>
        <source>%1 heads cannot share d_model = %2 equally. The number of heads must divide it: %3.</source>
        <translation>%1 cabezas no pueden repartirse d_model = %2 a partes iguales. El número de cabezas debe ser un divisor: %3.</translation>
    </message>
    <message>
        <source>There is no head %1: they go from 1 to %2.</source>
        <translation>No hay cabeza %1: van de 1 a %2.</translation>
    </message>
    <message>
        <source>There is no layer %1: they go from 1 to %2.</source>
        <translation>No hay capa %1: van de 1 a %2.</translation>
    </message>
    <message>
        <source>The table is larger than the limit of %1 MB.</source>
        <translation>La tabla supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The table has more than %1 rows or columns, which is the limit.</source>
        <translation>La tabla tiene más de %1 filas o columnas, que es el límite.</translation>
    </message>
    <message>
        <source>This is neither readable text nor a .npy file. Save it as CSV UTF-8, or copy the cells and paste them.</source>
        <translation>Esto no es texto legible ni un archivo .npy. Guárdalo como CSV UTF-8, o copia las celdas y pégalas.</translation>
    </message>
    <message>
        <source>The table has no numbers.</source>
        <translation>La tabla no tiene números.</translation>
    </message>
    <message>
        <source>Row %1 ends at column %2, but row %3 ends at column %4. Give every row the same length.</source>
        <translation>La fila %1 termina en la columna %2, pero la fila %3 termina en la columna %4. Todas las filas deben tener la misma longitud.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is empty. Write a number there, even if it is 0.</source>
        <translation>La fila %1, columna %2 está vacía. Escribe ahí un número, aunque sea 0.</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is not a plain number. If it is a label, label both rows and columns and leave the top-left cell empty.</source>
        <translation>Fila %1, columna %2: «%3» no es un número simple. Si es una etiqueta, etiqueta filas y columnas y deja vacía la celda superior izquierda.</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is not a finite number.</source>
        <translation>Fila %1, columna %2: «%3» no es un número finito.</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is too large. Values go from −%4 to %4.</source>
        <translation>Fila %1, columna %2: «%3» es demasiado grande. Los valores van de −%4 a %4.</translation>
    </message>
    <message>
        <source>Row %1, column %2: the label is longer than %3 bytes. Shorten it, or look for an unclosed quotation mark.</source>
        <translation>Fila %1, columna %2: la etiqueta ocupa más de %3 bytes. Acórtala o busca unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” could have decimals or a thousands separator. Use one decimal mark throughout, and remove the separator or add a fourth decimal.</source>
        <translation>Fila %1, columna %2: «%3» podría tener decimales o un separador de miles. Usa un solo signo decimal en toda la tabla, y quita el separador o añade un cuarto decimal.</translation>
    </message>
    <message>
        <source>Row %1: a comma could be a decimal mark or separate two columns. Write decimals with a point, or separate the columns with semicolons.</source>
        <translation>Fila %1: una coma podría ser decimal o separar dos columnas. Escribe los decimales con punto o separa las columnas con punto y coma.</translation>
    </message>
    <message>
        <source>It is unclear whether row %1 holds column labels. Remove it if it is not data; if it is, write its numbers with decimals, as in 1.0.</source>
        <translation>No está claro si la fila %1 contiene etiquetas de columna. Quítala si no son datos; si lo son, escribe sus números con decimales, como 1.0.</translation>
    </message>
    <message>
        <source>The printed array leaves values out (“...”). Print it with .tolist() or .to_csv(), or save it with numpy.save.</source>
        <translation>La matriz impresa omite valores («...»). Imprímela con .tolist() o .to_csv(), o guárdala con numpy.save.</translation>
    </message>
    <message>
        <source>The printed table is split into blocks of columns. Print it with .to_csv().</source>
        <translation>La tabla impresa está partida en bloques de columnas. Imprímela con .to_csv().</translation>
    </message>
    <message>
        <source>The brackets do not enclose exactly one matrix. Copy the whole array and nothing after it.</source>
        <translation>Los corchetes no encierran exactamente una matriz. Cópiala entera y sin nada detrás.</translation>
    </message>
    <message>
        <source>The array has more than two dimensions. Choose one matrix of it, as in x[0].</source>
        <translation>El arreglo tiene más de dos dimensiones. Elige una de sus matrices, como en x[0].</translation>
    </message>
    <message>
        <source>The .npy file is damaged or incomplete. Save it again with numpy.save.</source>
        <translation>El archivo .npy está dañado o incompleto. Vuelve a guardarlo con numpy.save.</translation>
    </message>
    <message>
        <source>The .npy file holds values of type “%1”. Convert them with .astype(float) before saving.</source>
        <translation>El archivo .npy contiene valores de tipo «%1». Conviértelos con .astype(float) antes de guardar.</translation>
    </message>
    <message>
        <source>LaTeX cannot set a matrix of more than %1 rows or columns. Export it as CSV.</source>
        <translation>LaTeX no puede componer una matriz de más de %1 filas o columnas. Expórtala como CSV.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so its labels were read as Windows-1252. If they look wrong, save it as CSV UTF-8.</source>
        <translation>El archivo no es Unicode, así que sus etiquetas se leyeron como Windows-1252. Si se ven mal, guárdalo como CSV UTF-8.</translation>
    </message>
    <message>
        <source>The folder “%1” has no tokenizer: it needs a tokenizer.json or a vocab.txt.</source>
        <translation>La carpeta «%1» no tiene tokenizador: necesita un tokenizer.json o un vocab.txt.</translation>
    </message>
    <message>
        <source>The tokenizer file “%1” cannot be read. Check its permissions.</source>
        <translation>No se puede leer el archivo del tokenizador «%1». Revisa sus permisos.</translation>
    </message>
    <message>
        <source>The tokenizer file “%1” is larger than the limit of %2 MB.</source>
        <translation>El archivo del tokenizador «%1» supera el límite de %2 MB.</translation>
    </message>
    <message>
        <source>The model&apos;s %1 is cut short or is not a tokenizer&apos;s JSON. Download it again.</source>
        <translation>El archivo %1 del modelo está incompleto o no es el JSON de un tokenizador. Descárgalo de nuevo.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer is damaged in “%1”. Download it again.</source>
        <translation>El tokenizador del modelo está dañado en «%1». Descárgalo de nuevo.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer uses “%2” as its %1, which Miradas does not support.</source>
        <translation>El tokenizador del modelo usa «%2» como %1, y Miradas no lo admite.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer is past the size limit in “%1”.</source>
        <translation>El tokenizador del modelo supera el límite de tamaño en «%1».</translation>
    </message>
    <message>
        <source>The tokenizer&apos;s regular expression “%1” is invalid or too slow.</source>
        <translation>La expresión regular «%1» del tokenizador no es válida o es demasiado lenta.</translation>
    </message>
    <message>
        <source>The model has no token for “%1”, nor one for unknown text. Remove it from the text.</source>
        <translation>El modelo no tiene un token para «%1» ni uno para texto desconocido. Quítalo del texto.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MB. Shorten it.</source>
        <translation>El texto supera el límite de %1 MB. Acórtalo.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer makes this text too long. Shorten it or use another model.</source>
        <translation>El tokenizador del modelo alarga demasiado este texto. Acórtalo o usa otro modelo.</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Av Pág, Re Pág</translation>
    </message>
    <message>
        <source>Next and previous step, always; clickers send these</source>
        <translation>Paso siguiente y anterior, siempre; son las teclas de los mandos de presentación</translation>
    </message>
    <message>
        <source>Space, arrows</source>
        <translation>Espacio, flechas</translation>
    </message>
    <message>
        <source>Step too; the arrows move a pinned cell instead</source>
        <translation>También cambian de paso; si hay una celda fijada, las flechas la mueven</translation>
    </message>
    <message>
        <source>Click, Enter</source>
        <translation>Clic, Intro</translation>
    </message>
    <message>
        <source>Pin a cell; Enter again moves to the next matrix</source>
        <translation>Fija una celda; otro Intro pasa a la matriz siguiente</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 a 9</translation>
    </message>
    <message>
        <source>Go to where that operand comes from</source>
        <translation>Va al origen de ese operando</translation>
    </message>
    <message>
        <source>H, Shift+H</source>
        <translation>H, Mayús+H</translation>
    </message>
    <message>
        <source>Next and previous head</source>
        <translation>Cabeza siguiente y anterior</translation>
    </message>
    <message>
        <source>Wheel, drag, +, −, 0</source>
        <translation>Rueda, arrastrar, +, −, 0</translation>
    </message>
    <message>
        <source>Zoom and pan a dense matrix</source>
        <translation>Amplía y desplaza una matriz densa</translation>
    </message>
    <message>
        <source>End an edit, release the pin or leave full screen</source>
        <translation>Termina una edición, suelta la celda o sale de la pantalla completa</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Teclas y ratón</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>About Miradas</source>
        <translation>Acerca de Miradas</translation>
    </message>
    <message>
        <source>Miradas %1 shows how transformer attention is computed.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Miradas %1 muestra cómo se calcula la atención de un transformer.

Es software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, y se ofrece sin garantía.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Heatmap of head %1</source>
        <translation>Mapa de la cabeza %1</translation>
    </message>
    <message>
        <source>Heatmaps of all heads</source>
        <translation>Mapas de todas las cabezas</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Este paso</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositiva, 16:9</translation>
    </message>
    <message>
        <source>Slide, 4:3</source>
        <translation>Diapositiva, 4:3</translation>
    </message>
    <message>
        <source>Slide, 4K</source>
        <translation>Diapositiva, 4K</translation>
    </message>
    <message>
        <source>Paper, one column</source>
        <translation>Artículo, una columna</translation>
    </message>
    <message>
        <source>Paper, two columns</source>
        <translation>Artículo, dos columnas</translation>
    </message>
    <message>
        <source>Colour scale</source>
        <translation>Escala de color</translation>
    </message>
    <message>
        <source>Numbers in the cells</source>
        <translation>Números en las celdas</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fondo transparente</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Guardado como «%1».</translation>
    </message>
    <message>
        <source>No second mask</source>
        <translation>Sin segunda máscara</translation>
    </message>
    <message>
        <source>Second mask</source>
        <translation>Segunda máscara</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>&amp;Copiar imagen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Colour &amp;scale</source>
        <translation>&amp;Escala de color</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Show &amp;everything</source>
        <translation>&amp;Ver todo</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Paso &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>Paso &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;First step</source>
        <translation>&amp;Primer paso</translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation>Últim&amp;o paso</translation>
    </message>
    <message>
        <source>Next &amp;head</source>
        <translation>&amp;Cabeza siguiente</translation>
    </message>
    <message>
        <source>Previous h&amp;ead</source>
        <translation>Ca&amp;beza anterior</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Teclas y ratón</translation>
    </message>
    <message>
        <source>&amp;About Miradas</source>
        <translation>&amp;Acerca de Miradas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>New draw</source>
        <translation>Nuevo sorteo</translation>
    </message>
    <message>
        <source>Write a sentence</source>
        <translation>Escribe una frase</translation>
    </message>
    <message>
        <source>A parameter: it is the same for every token.</source>
        <translation>Un parámetro: es el mismo para todos los tokens.</translation>
    </message>
    <message>
        <source>A row of X times the column above gives each result. So %1 gets a {q:Query} (what it seeks), a {k:Key} (what it offers) and a {v:Value} (what it passes on).</source>
        <translation>Cada resultado es una fila de X por la columna de encima. Así %1 obtiene una {q:Query} (consulta: qué busca), una {k:Key} (clave: qué ofrece) y un {v:Value} (valor: qué aporta).</translation>
    </message>
    <message>
        <source>Invented, not learned</source>
        <translation>Inventados, no aprendidos</translation>
    </message>
    <message>
        <source>Random, not learned</source>
        <translation>Aleatorios, no aprendidos</translation>
    </message>
    <message>
        <source>Designed, not learned</source>
        <translation>Diseñados, no aprendidos</translation>
    </message>
    <message>
        <source>Weights: %1 · d_model: %2 · heads: %3 · mask: %4</source>
        <translation>Pesos: %1 · d_model: %2 · cabezas: %3 · máscara: %4</translation>
    </message>
</context>
<context>
    <name>miradas::Notice</name>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>miradas::StepsPage</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
</context>
</TS>
