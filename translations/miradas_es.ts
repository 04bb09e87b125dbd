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
        <translation>Este comando no admite %1. Consulta miradas --help.</translation>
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
        <translation>%1&#xa0;%</translation>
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
        <source>The row of %1 is all 0: the mask leaves it no key to look at.</source>
        <translation>La fila de %1 solo tiene ceros: la máscara no le deja ninguna Key que mirar.</translation>
    </message>
    <message>
        <source>A row is who asks, a column is whom it looks at, and each row adds up to %1.</source>
        <translation>La fila indica quién pregunta; la columna, a quién mira. Cada fila suma %1.</translation>
    </message>
    <message>
        <source>A row is who asks, and adds up to %1; hatched cells are blocked by the mask.</source>
        <translation>Cada fila indica quién pregunta y suma %1; la máscara bloquea las celdas rayadas.</translation>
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
        <source>What goes into attention?</source>
        <translation>¿Qué entra en la atención?</translation>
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
        <translation>Con una sola cabeza no hay nada que repartir: se queda con las %1 columnas de {q:Q}, {k:K} y {v:V}. Mueve el control de cabezas para dividirlas.</translation>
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
        <source>What does each token take away?</source>
        <translation>¿Qué se lleva cada token?</translation>
    </message>
    <message>
        <source>The mask leaves %1 no key to look at, so it takes nothing.</source>
        <translation>La máscara no le deja a %1 ninguna Key que mirar, así que no se lleva nada.</translation>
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
        <source>How are the heads combined?</source>
        <translation>¿Cómo se combinan las cabezas?</translation>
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
        <translation>Cada token solo puede mirarse a sí mismo y a los anteriores.</translation>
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
        <translation>Cada token solo ve su propia ventana, de tamaño %1.</translation>
    </message>
    <message>
        <source>Windows of %1, moved by half a window so that they cross the usual borders.</source>
        <translation>Ventanas de tamaño %1, desplazadas media ventana para que crucen los bordes habituales.</translation>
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
        <translation>Con más dimensiones salen puntuaciones mayores, y softmax daría todo el peso a un solo token. Dividir entre √d_k = √%1 las modera: {a:%2} pasa a {a:%3}.</translation>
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
        <translation>Values</translation>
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
        <translation>No se puede leer «%1». Comprueba que sea un archivo y que tengas permiso para abrirlo.</translation>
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
        <translation>El array tiene más de dos dimensiones. Elige una de sus matrices, como en x[0].</translation>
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
        <translation>Paso siguiente y anterior, siempre; son las teclas que envían los presentadores inalámbricos</translation>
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
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué exportar</translation>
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
        <translation>&amp;Siguiente paso</translation>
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
        <source>a second sentence, which asks while --text answers</source>
        <translation>una segunda frase, que pregunta mientras --text responde</translation>
    </message>
    <message>
        <source>a sentence to show beside --text</source>
        <translation>una frase para mostrar junto a --text</translation>
    </message>
    <message>
        <source>a picture, or “sample”; with --text, a toy reads both</source>
        <translation>una imagen, o «sample»; con --text, un ejemplo inventado lee las dos cosas</translation>
    </message>
    <message>
        <source>a trained model, by its name or its folder</source>
        <translation>un modelo entrenado, por su nombre o su carpeta</translation>
    </message>
    <message>
        <source>switch a head off; may be repeated</source>
        <translation>apaga una cabeza; se puede repetir</translation>
    </message>
    <message>
        <source>key/value heads, a divisor of the heads</source>
        <translation>cabezas de Key/Value, un divisor de las cabezas</translation>
    </message>
    <message>
        <source>how a toy knows the order</source>
        <translation>cómo conoce el orden un ejemplo inventado</translation>
    </message>
    <message>
        <source>the position of the first token</source>
        <translation>la posición del primer token</translation>
    </message>
    <message>
        <source>reorder the words, in the N-th way</source>
        <translation>reordena las palabras, de la N-ésima manera</translation>
    </message>
    <message>
        <source>replace %1 from CSV, TSV or .npy</source>
        <translation>sustituye %1 desde CSV, TSV o .npy</translation>
    </message>
    <message>
        <source>add biases to the projections</source>
        <translation>añade sesgos a las proyecciones</translation>
    </message>
    <message>
        <source>the block around attention; a model uses its own norms</source>
        <translation>el bloque que rodea a la atención; un modelo usa sus propias normalizaciones</translation>
    </message>
    <message>
        <source>another sentence of a padded batch; may be repeated</source>
        <translation>otra frase de un lote con relleno; se puede repetir</translation>
    </message>
    <message>
        <source>which sentence of the batch to show</source>
        <translation>qué frase del lote mostrar</translation>
    </message>
    <message>
        <source>drop weights as in training, from 0 to 0.9</source>
        <translation>descarta pesos como al entrenar, de 0 a 0.9</translation>
    </message>
    <message>
        <source>another draw of what is dropped</source>
        <translation>otro sorteo de lo que se descarta</translation>
    </message>
    <message>
        <source>drop nothing, as outside training</source>
        <translation>no descarta nada, como fuera del entrenamiento</translation>
    </message>
    <message>
        <source>patches along each side of a toy&apos;s picture</source>
        <translation>parches por lado en la imagen de un ejemplo inventado</translation>
    </message>
    <message>
        <source>the page of heads, with that panel</source>
        <translation>la página de cabezas, con ese panel</translation>
    </message>
    <message>
        <source>which map it enlarges</source>
        <translation>qué mapa se amplía</translation>
    </message>
    <message>
        <source>merge the pieces of words</source>
        <translation>une los trozos de cada palabra</translation>
    </message>
    <message>
        <source>hide special tokens</source>
        <translation>oculta los tokens especiales</translation>
    </message>
    <message>
        <source>a page of the laboratory</source>
        <translation>una página del laboratorio</translation>
    </message>
    <message>
        <source>the stage for csv and tex, as trace names it</source>
        <translation>la etapa para csv y tex, con el nombre que le da trace</translation>
    </message>
    <message>
        <source>write the script for PyTorch instead of NumPy</source>
        <translation>escribe el script para PyTorch en vez de NumPy</translation>
    </message>
    <message>
        <source>no background</source>
        <translation>sin fondo</translation>
    </message>
    <message>
        <source>no numbers in the cells</source>
        <translation>sin números en las celdas</translation>
    </message>
    <message>
        <source>a file for each layer and head, or with --step all for each step</source>
        <translation>un archivo por capa y cabeza o, con --step all, por paso</translation>
    </message>
    <message>
        <source>--%1 needs a number from %2 to %3, not “%4”.</source>
        <translation>--%1 necesita un número de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>This model does not read --%1.</source>
        <translation>Este modelo no lee --%1.</translation>
    </message>
    <message>
        <source>This scene has no step “%1”.</source>
        <translation>Esta escena no tiene el paso «%1».</translation>
    </message>
    <message>
        <source>Miradas did not close properly last time. Here is the work that was not saved.</source>
        <translation>Miradas no se cerró bien la última vez. Aquí tienes el trabajo que quedó sin guardar.</translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation>descargado</translation>
    </message>
    <message>
        <source>This scene has no matrix “%1”; miradas trace names them all.</source>
        <translation>Esta escena no tiene la matriz «%1»; miradas trace las nombra todas.</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>abre la ventana</translation>
    </message>
    <message>
        <source>write every stage of one layer</source>
        <translation>escribe todas las etapas de una capa</translation>
    </message>
    <message>
        <source>write png, svg, pdf, csv, tex, py or miradas</source>
        <translation>escribe png, svg, pdf, csv, tex, py o miradas</translation>
    </message>
    <message>
        <source>write a heatmap for each layer and head</source>
        <translation>escribe un mapa por capa y cabeza</translation>
    </message>
    <message>
        <source>write the weights of every layer and head</source>
        <translation>escribe los pesos de todas las capas y cabezas</translation>
    </message>
    <message>
        <source>print what a model predicts</source>
        <translation>muestra lo que predice un modelo</translation>
    </message>
    <message>
        <source>show the catalogue, or download a model</source>
        <translation>muestra el catálogo o descarga un modelo</translation>
    </message>
    <message>
        <source>Miradas shows how transformer attention is computed.</source>
        <translation>Miradas muestra cómo se calcula la atención de un transformer.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Options, which override FILE:</source>
        <translation>Opciones, que prevalecen sobre FILE:</translation>
    </message>
    <message>
        <source>--set needs x, w_q, w_k, w_v, w_o, bias or mask, then = and a file, not “%1”.</source>
        <translation>--set necesita x, w_q, w_k, w_v, w_o, bias o mask, seguido de = y un archivo, no «%1».</translation>
    </message>
    <message>
        <source>--off needs a layer and a head, as in 3:5, not “%1”.</source>
        <translation>--off necesita una capa y una cabeza, como 3:5, no «%1».</translation>
    </message>
    <message>
        <source>--%1 is for invented weights: a trained model has its own.</source>
        <translation>--%1 es para pesos inventados: un modelo entrenado tiene los suyos.</translation>
    </message>
    <message>
        <source>Layers down, heads across</source>
        <translation>Capas en filas, cabezas en columnas</translation>
    </message>
    <message>
        <source>Every head</source>
        <translation>Todas las cabezas</translation>
    </message>
    <message>
        <source>Who looks from %1 to %2?</source>
        <translation>¿Quién mira de %1 a %2?</translation>
    </message>
    <message>
        <source>layer·head</source>
        <translation>capa·cabeza</translation>
    </message>
    <message>
        <source>On this input, none of the measured patterns stands out in this head.</source>
        <translation>Con esta entrada, ninguno de los patrones medidos destaca en esta cabeza.</translation>
    </message>
    <message>
        <source>Measured on this input: {b:%1}, with %2 of the greatest possible entropy.</source>
        <translation>Medido con esta entrada: {b:%1}, con el %2 de la máxima entropía posible.</translation>
    </message>
    <message>
        <source>Measured on this input: {b:%1}, with %2 of the weight on average.</source>
        <translation>Medido con esta entrada: {b:%1}, con el %2 del peso en promedio.</translation>
    </message>
    <message>
        <source>Rollout</source>
        <translation>Rollout</translation>
    </message>
    <message>
        <source>Mean of the heads</source>
        <translation>Media de las cabezas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>The hidden tokens took %1 of the weight</source>
        <translation>Los tokens ocultos se llevaban el %1 del peso</translation>
    </message>
    <message>
        <source>A map shows where a head looks, not what that causes. To find out whether it matters, switch the head off and see if the prediction changes.</source>
        <translation>Un mapa muestra adónde mira una cabeza, no qué efecto tiene. Para saber si importa, apágala y mira si cambia la predicción.</translation>
    </message>
    <message>
        <source>Rollout multiplies the mean maps of every layer up to this one, to estimate how much of each input token has reached each place. It is an estimate, not a cause.</source>
        <translation>El rollout multiplica los mapas medios de todas las capas hasta esta, para estimar cuánto de cada token de entrada ha llegado a cada lugar. Es una estimación, no una causa.</translation>
    </message>
    <message>
        <source>%1 gives {a:%3} to %2.</source>
        <translation>%1 dedica el {a:%3} a %2.</translation>
    </message>
    <message>
        <source>The mean of this layer&apos;s heads hides how they differ.</source>
        <translation>La media de las cabezas de esta capa oculta en qué se diferencian.</translation>
    </message>
    <message>
        <source>Brighter where %1 looks; point at a patch</source>
        <translation>Más claro donde mira %1; señala un parche</translation>
    </message>
    <message>
        <source>Tinted by the attention of %1</source>
        <translation>Coloreado según la atención de %1</translation>
    </message>
    <message>
        <source>Only a trained model predicts something. Choose one under “Weights”.</source>
        <translation>Solo un modelo entrenado predice algo. Elige uno en «Pesos».</translation>
    </message>
    <message>
        <source>This model turns text into vectors and has no part that predicts words.</source>
        <translation>Este modelo convierte texto en vectores y no tiene ninguna parte que prediga palabras.</translation>
    </message>
    <message>
        <source>This model guesses a hidden word: write %1 in its place.</source>
        <translation>Este modelo adivina una palabra oculta: escribe %1 en su lugar.</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ocultar %1</translation>
    </message>
    <message>
        <source>The two sentences have no word in common.</source>
        <translation>Las dos frases no tienen ninguna palabra en común.</translation>
    </message>
    <message>
        <source>Cosine similarity, layer by layer</source>
        <translation>Similitud coseno, capa a capa</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>Token siguiente</translation>
    </message>
    <message>
        <source>Hidden token</source>
        <translation>Token oculto</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>Qué muestra la imagen</translation>
    </message>
    <message>
        <source>Comparing needs two sentences and the weights to run them.</source>
        <translation>Para comparar hacen falta dos frases y unos pesos con los que calcularlas.</translation>
    </message>
    <message>
        <source>Write a second sentence above, with a word in common, to see how its context changes that word.</source>
        <translation>Escribe arriba una segunda frase, con alguna palabra en común, para ver cómo la cambia su contexto.</translation>
    </message>
    <message>
        <source>Try two meanings of “bank”</source>
        <translation>Probar con dos sentidos de «banco»</translation>
    </message>
    <message>
        <source>I sat on the river bank</source>
        <translation>me senté en el banco</translation>
    </message>
    <message>
        <source>I opened an account at the bank</source>
        <translation>abrí una cuenta en el banco</translation>
    </message>
    <message>
        <source>Without dividing by √d_k the scores are larger, so softmax piles the weight on one key. Raise d_model to see it get worse.</source>
        <translation>Sin dividir entre √d_k las puntuaciones son mayores, y softmax concentra el peso en una sola Key. Sube d_model y verás que empeora.</translation>
    </message>
    <message>
        <source>Softmax down the columns</source>
        <translation>Softmax por columnas</translation>
    </message>
    <message>
        <source>Now the columns add up to 1 and the rows do not: a token&apos;s output is no longer an average of Values.</source>
        <translation>Ahora suman 1 las columnas y no las filas: la salida de un token ya no es un promedio de Values.</translation>
    </message>
    <message>
        <source>Softmax that overflows</source>
        <translation>Softmax que se desborda</translation>
    </message>
    <message>
        <source>Both sides have scores 100 times larger. Past 88, an exponential does not fit in 32 bits, and ∞ ÷ ∞ is NaN; subtracting the row&apos;s maximum first avoids it.</source>
        <translation>En ambos lados, las puntuaciones son 100 veces mayores. Por encima de 88, la exponencial no cabe en 32 bits, y el cociente ∞ ÷ ∞ es NaN; restar antes el máximo de la fila lo evita.</translation>
    </message>
    <message>
        <source>Mask inverted</source>
        <translation>Máscara invertida</translation>
    </message>
    <message>
        <source>In PyTorch, True allows in scaled_dot_product_attention and blocks in nn.MultiheadAttention. Mix them up, and each token sees only what it should not.</source>
        <translation>En PyTorch, True permite en scaled_dot_product_attention y bloquea en nn.MultiheadAttention. Si los confundes, cada token solo ve lo que no debería.</translation>
    </message>
    <message>
        <source>Padding mask forgotten</source>
        <translation>Relleno sin máscara</translation>
    </message>
    <message>
        <source>Real tokens spend weight on [PAD], so a sentence&apos;s output depends on how much it was padded.</source>
        <translation>Los tokens reales gastan peso en [PAD], así que la salida de una frase depende de cuánto relleno lleve.</translation>
    </message>
    <message>
        <source>Mask after softmax</source>
        <translation>Máscara tras softmax</translation>
    </message>
    <message>
        <source>The blocked keys have already taken their share, so the rows add up to less than 1, and by how much gives away what was hidden.</source>
        <translation>Las Keys bloqueadas ya se han llevado su parte: las filas suman menos de 1, y lo que falta delata lo que estaba oculto.</translation>
    </message>
    <message>
        <source>A row all blocked</source>
        <translation>Fila bloqueada</translation>
    </message>
    <message>
        <source>The last [PAD] has no key to look at, and 0 ÷ 0 is NaN, which would spread through the next layers. The safe answer is a row of zeros.</source>
        <translation>El último [PAD] no tiene ninguna Key que mirar, y 0 ÷ 0 es NaN, que se propagaría por las capas siguientes. Lo seguro es una fila de ceros.</translation>
    </message>
    <message>
        <source>The future leaks</source>
        <translation>El futuro se filtra</translation>
    </message>
    <message>
        <source>Without the causal mask, a decoder reads the very word it should guess. Training looks perfect, and then generating fails.</source>
        <translation>Sin la máscara causal, un decodificador lee justo la palabra que debía adivinar. El entrenamiento parece perfecto, y luego falla al generar.</translation>
    </message>
    <message>
        <source>Dropout left on</source>
        <translation>Dropout sin apagar</translation>
    </message>
    <message>
        <source>Outside training nothing should be dropped. Forget model.eval(), and the same sentence gives a different answer each time.</source>
        <translation>Fuera del entrenamiento no hay que descartar nada. Si olvidas model.eval(), la misma frase da una respuesta distinta cada vez.</translation>
    </message>
    <message>
        <source>W_Q = W_K</source>
        <translation>W_Q = W_K</translation>
    </message>
    <message>
        <source>With one matrix for both, the scores are symmetric and tokens tend to match themselves: a word can no longer seek what it is not.</source>
        <translation>Con una sola matriz para las dos, las puntuaciones son simétricas y los tokens tienden a encajar consigo mismos: una palabra ya no puede buscar lo que no es.</translation>
    </message>
    <message>
        <source>Heads that do not divide</source>
        <translation>Reparto no exacto</translation>
    </message>
    <message>
        <source>With a number of heads that does not divide d_model, the columns left over belong to no head and are lost. That is why libraries refuse it.</source>
        <translation>Si el número de cabezas no divide a d_model, las columnas que sobran no son de ninguna cabeza y se pierden. Por eso las bibliotecas lo rechazan.</translation>
    </message>
    <message>
        <source>Nothing broken</source>
        <translation>Sin error</translation>
    </message>
    <message>
        <source>Wrong on purpose: %1</source>
        <translation>Error a propósito: %1</translation>
    </message>
    <message>
        <source>row mean</source>
        <translation>media de la fila</translation>
    </message>
    <message>
        <source>row spread</source>
        <translation>dispersión</translation>
    </message>
    <message>
        <source>It is added to this pair&apos;s score, whatever the two tokens are.</source>
        <translation>Se suma a la puntuación de este par, sean cuales sean los dos tokens.</translation>
    </message>
    <message>
        <source>0 drops this weight; any other number multiplies it.</source>
        <translation>Un 0 descarta este peso; cualquier otro número lo multiplica.</translation>
    </message>
    <message>
        <source>It depends on where the token stands, not on which token it is.</source>
        <translation>Depende de dónde está el token, no de qué token es.</translation>
    </message>
    <message>
        <source>What the layers before this one made of the token.</source>
        <translation>Lo que las capas anteriores han hecho con el token.</translation>
    </message>
    <message>
        <source>Before the edit: %1</source>
        <translation>Antes de la edición: %1</translation>
    </message>
    <message>
        <source>Click a pinned cell to block or allow it</source>
        <translation>Haz clic en una celda fijada para bloquearla o permitirla</translation>
    </message>
    <message>
        <source>Pin it, then type, drag or scroll to change it</source>
        <translation>Fíjala y luego escribe, arrastra o gira la rueda para cambiarla</translation>
    </message>
    <message>
        <source>what it had</source>
        <translation>lo que tenía</translation>
    </message>
    <message>
        <source>What does attention add to each token?</source>
        <translation>¿Qué le añade la atención a cada token?</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>atención</translation>
    </message>
    <message>
        <source>What does each token work out alone?</source>
        <translation>¿Qué calcula cada token por su cuenta?</translation>
    </message>
    <message>
        <source>The MLP treats each row apart: it widens it to %1 numbers, bends them with f = %2 and narrows it back. Follow a number of F to see inside. The result goes on to the next layer.</source>
        <translation>El MLP trata cada fila por separado: la ensancha a %1 números, les aplica f = %2 y vuelve a estrecharla. Haz clic en un número de F para verlo por dentro. El resultado pasa a la capa siguiente.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Barajadas</translation>
    </message>
    <message>
        <source>Every token gets the same output as before, only in another row: without positions or a mask, attention does not see order.</source>
        <translation>Cada token recibe la misma salida que antes, solo que en otra fila: sin posiciones ni máscara, la atención no ve el orden.</translation>
    </message>
    <message>
        <source>Each token&apos;s output has changed, by up to %1: positions and masks are what make order matter.</source>
        <translation>La salida de cada token ha cambiado, hasta en %1: las posiciones y las máscaras son lo que hace que el orden importe.</translation>
    </message>
    <message>
        <source>With these settings the output does not change.</source>
        <translation>Con estos ajustes la salida no cambia.</translation>
    </message>
    <message>
        <source>Does the order of the words matter?</source>
        <translation>¿Importa el orden de las palabras?</translation>
    </message>
    <message>
        <source>What goes wrong?</source>
        <translation>¿Qué sale mal?</translation>
    </message>
    <message>
        <source>The lines mark four regions: patches looking at patches and at words above, and words looking at patches and at words below.</source>
        <translation>Las líneas marcan cuatro regiones: arriba, parches que miran a parches y a palabras; abajo, palabras que miran a parches y a palabras.</translation>
    </message>
    <message>
        <source>Sentence %1</source>
        <translation>Frase %1</translation>
    </message>
    <message>
        <source>These ask</source>
        <translation>Estos preguntan</translation>
    </message>
    <message>
        <source>These answer</source>
        <translation>Estos responden</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>positions</source>
        <translation>posiciones</translation>
    </message>
    <message>
        <source>sentence</source>
        <translation>frase</translation>
    </message>
    <message>
        <source>In cross-attention one sentence asks and another answers: {q:Queries} come from X, and {k:Keys} and {v:Values} from X_KV. The maps will be %3×%4.</source>
        <translation>En la atención cruzada una frase pregunta y otra responde: las {q:Queries} salen de X, y las {k:Keys} y los {v:Values}, de X_KV. Los mapas serán de %3×%4.</translation>
    </message>
    <message>
        <source>A batch fills its sentences with [PAD] up to one length, %3, and masks those as keys. Real tokens get the same output as alone; [PAD] rows get one too, which is ignored.</source>
        <translation>Un lote rellena sus frases con [PAD] hasta una misma longitud, %3, y los bloquea como Keys. Los tokens reales dan la misma salida que sin relleno; la de los [PAD] no es cero, pero se ignora.</translation>
    </message>
    <message>
        <source>The picture is cut into %1 patches, and each patch&apos;s pixels become a row of %2 numbers. From here on, a patch is a token like any other.</source>
        <translation>La imagen se divide en %1 parches, y los píxeles de cada uno se convierten en una fila de %2 números. Desde aquí, un parche es un token como cualquier otro.</translation>
    </message>
    <message>
        <source>Each token becomes a row of %1 numbers.</source>
        <translation>Cada token se convierte en una fila de %1 números.</translation>
    </message>
    <message>
        <source>The model cuts the text into tokens (a · marks a piece of a word) and looks up %1 numbers for each, its embedding.</source>
        <translation>El modelo divide el texto en tokens (un · marca un trozo de palabra) y busca %1 números para cada uno, su embedding.</translation>
    </message>
    <message>
        <source>Adding a row for its position tells attention where %2 stands.</source>
        <translation>Sumarle una fila por su posición le dice a la atención dónde está %2.</translation>
    </message>
    <message>
        <source>Wherever %2 appears, it gets the same row.</source>
        <translation>Aparezca donde aparezca, %2 recibe la misma fila.</translation>
    </message>
    <message>
        <source>heads %1 to %2 of %3, all at the same time</source>
        <translation>cabezas %1 a %2 de %3, todas a la vez</translation>
    </message>
    <message>
        <source>The whole way, at a glance</source>
        <translation>Todo el camino, de un vistazo</translation>
    </message>
    <message>
        <source>How does RoPE tell positions apart?</source>
        <translation>¿Cómo distingue RoPE las posiciones?</translation>
    </message>
    <message>
        <source>columns %1 and %2</source>
        <translation>columnas %1 y %2</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>girada</translation>
    </message>
    <message>
        <source>Each of the %2 heads has its own %3 columns of {q:Q}, but {k:K} and {v:V} have only enough for %4: the bands show who shares which. Less to keep in memory for each token.</source>
        <translation>Cada una de las %2 cabezas tiene sus %3 columnas de {q:Q}, pero {k:K} y {v:V} solo alcanzan para %4: las bandas muestran quién comparte cuál. Hay menos que guardar por token.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vista general</translation>
    </message>
    <message>
        <source>The column of %1</source>
        <translation>La columna de %1</translation>
    </message>
    <message>
        <source>This model does not divide by √d_k: it learned weights that keep its scores in check, so {a:%2} stays {a:%3}.</source>
        <translation>Este modelo no divide entre √d_k: aprendió pesos que ya moderan sus puntuaciones, así que {a:%2} sigue siendo {a:%3}.</translation>
    </message>
    <message>
        <source>Here the scores are divided by %1 instead of by √d_k, so {a:%2} becomes {a:%3}.</source>
        <translation>Aquí las puntuaciones se dividen entre %1 y no entre √d_k, así que {a:%2} pasa a {a:%3}.</translation>
    </message>
    <message>
        <source>B is added to the scores: here, %1. Change a cell of it to favour or hinder a pair.</source>
        <translation>B se suma a las puntuaciones: aquí, %1. Cambia una de sus celdas para favorecer o penalizar un par.</translation>
    </message>
    <message>
        <source>B depends only on the distance between two tokens, which is how this head knows about order: here it adds %1.</source>
        <translation>B solo depende de la distancia entre dos tokens, y así esta cabeza conoce el orden: aquí suma %1.</translation>
    </message>
    <message>
        <source>Here this model blocks nothing: every token sees the whole input, so all %1×%2 scores pass unchanged.</source>
        <translation>Aquí este modelo no bloquea nada: cada token ve toda la entrada, así que las %1×%2 puntuaciones pasan sin cambios.</translation>
    </message>
    <message>
        <source>This softmax is broken on purpose: %1 gives {a:%3} to %2. The last step sets it beside the right one.</source>
        <translation>Este softmax está roto a propósito: %1 dedica el {a:%3} a %2. El último paso lo pone junto al correcto.</translation>
    </message>
    <message>
        <source>What if the mask comes after softmax?</source>
        <translation>¿Y si la máscara va después de softmax?</translation>
    </message>
    <message>
        <source>Which weights are dropped?</source>
        <translation>¿Qué pesos se descartan?</translation>
    </message>
    <message>
        <source>The blocked weights are set to 0 after softmax has shared them out, so the rows no longer add up to 1.</source>
        <translation>Los pesos bloqueados se ponen a 0 cuando softmax ya los ha repartido, así que las filas dejan de sumar 1.</translation>
    </message>
    <message>
        <source>In training, each weight is dropped with a chance of %1, so that no head leans on a single token. The others are multiplied by %2 to keep the mean.</source>
        <translation>Al entrenar, cada peso se descarta con una probabilidad del %1, para que ninguna cabeza dependa de un solo token. Los demás se multiplican por %2 para conservar la media.</translation>
    </message>
    <message>
        <source>factors</source>
        <translation>factores</translation>
    </message>
    <message>
        <source>This step in NumPy; export the script to run all of it</source>
        <translation>Este paso en NumPy; exporta el script para ejecutarlo entero</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>What do you think comes out? Say it first; then “Next step” reveals it, a cell at a time.</source>
        <translation>¿Qué crees que sale? Dilo primero; después, «Siguiente paso» lo revela celda a celda.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residual</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Codificador</translation>
    </message>
    <message>
        <source>Decoder</source>
        <translation>Decodificador</translation>
    </message>
    <message>
        <source>Cross-attention</source>
        <translation>Atención cruzada</translation>
    </message>
    <message>
        <source>No positions</source>
        <translation>Sin posiciones</translation>
    </message>
    <message>
        <source>Sinusoidal</source>
        <translation>Sinusoidales</translation>
    </message>
    <message>
        <source>Learned table</source>
        <translation>Tabla aprendida</translation>
    </message>
    <message>
        <source>Invented and edited</source>
        <translation>Inventados y editados</translation>
    </message>
    <message>
        <source>Random and edited</source>
        <translation>Aleatorios y editados</translation>
    </message>
    <message>
        <source>Designed and edited</source>
        <translation>Diseñados y editados</translation>
    </message>
    <message>
        <source>Learned in training</source>
        <translation>Aprendidos al entrenar</translation>
    </message>
    <message>
        <source>Read from a maps file</source>
        <translation>Leídos de un archivo de mapas</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>Pesos: %1</translation>
    </message>
    <message>
        <source>heads: %1</source>
        <translation>cabezas: %1</translation>
    </message>
    <message>
        <source>key/value heads: %1</source>
        <translation>cabezas KV: %1</translation>
    </message>
    <message>
        <source>mask: %1</source>
        <translation>máscara: %1</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>pintada</translation>
    </message>
    <message>
        <source>Two tokens, by hand</source>
        <translation>Dos tokens, a mano</translation>
    </message>
    <message>
        <source>Four heads, four patterns</source>
        <translation>Cuatro cabezas, cuatro patrones</translation>
    </message>
    <message>
        <source>A decoder&apos;s causal mask</source>
        <translation>La máscara causal de un decodificador</translation>
    </message>
    <message>
        <source>Queries and Keys as arrows</source>
        <translation>Queries y Keys como flechas</translation>
    </message>
    <message>
        <source>RoPE turns the vectors</source>
        <translation>RoPE gira los vectores</translation>
    </message>
    <message>
        <source>Cross-attention, 6 by 10</source>
        <translation>Atención cruzada, 6 por 10</translation>
    </message>
    <message>
        <source>Grouped-query attention</source>
        <translation>Atención con Queries agrupadas</translation>
    </message>
    <message>
        <source>A padded batch</source>
        <translation>Un lote con relleno</translation>
    </message>
    <message>
        <source>Shifted windows on a picture</source>
        <translation>Ventanas desplazadas sobre una imagen</translation>
    </message>
    <message>
        <source>the dog chased the ball because it was excited</source>
        <translation>el perro persiguió la pelota porque estaba emocionado</translation>
    </message>
    <message>
        <source>the dog sees the cat and the cat sees the dog</source>
        <translation>el perro ve al gato y el gato ve al perro</translation>
    </message>
    <message>
        <source>it rains</source>
        <translation>llueve mucho</translation>
    </message>
    <message>
        <source>my sister reads a book</source>
        <translation>mi hermana lee un libro</translation>
    </message>
    <message>
        <source>it is not a folder</source>
        <translation>no es una carpeta</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is no Miradas file: its JSON breaks at line %2.</source>
        <translation>«%1» está dañado o no es un archivo de Miradas: su JSON falla en la línea %2.</translation>
    </message>
    <message>
        <source>“%1” is not a Miradas file of this kind.</source>
        <translation>«%1» no es un archivo de Miradas de este tipo.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Miradas (format version %2). Update Miradas to open it.</source>
        <translation>«%1» se guardó con un Miradas más reciente (versión %2 del formato). Actualiza Miradas para abrirlo.</translation>
    </message>
    <message>
        <source>“%1” is damaged: its entry “%2” is not valid.</source>
        <translation>«%1» está dañado: su entrada «%2» no es válida.</translation>
    </message>
    <message>
        <source>%1 is %2, and it must be from %3 to %4.</source>
        <translation>%1 vale %2 y debe estar entre %3 y %4.</translation>
    </message>
    <message>
        <source>%1 key/value heads cannot be shared equally by %2 heads: they must divide them.</source>
        <translation>%1 cabezas de Key/Value no se pueden repartir por igual entre %2 cabezas: su número debe ser un divisor del de cabezas.</translation>
    </message>
    <message>
        <source>RoPE turns dimensions in pairs, so d_k must be even, and it is %1.</source>
        <translation>RoPE gira las dimensiones por pares, así que d_k debe ser par, y vale %1.</translation>
    </message>
    <message>
        <source>Designed weights bring their own position features, so they take no other positions.</source>
        <translation>Los pesos diseñados traen sus propios rasgos de posición, así que no admiten otras posiciones.</translation>
    </message>
    <message>
        <source>Cross-attention takes only padding and painted masks: places in two sentences cannot be compared.</source>
        <translation>La atención cruzada solo admite relleno y máscaras pintadas: las posiciones de dos frases no se pueden comparar.</translation>
    </message>
    <message>
        <source>Cross-attention takes neither RoPE nor ALiBi: distances between two sentences mean nothing.</source>
        <translation>La atención cruzada no admite RoPE ni ALiBi: las distancias entre dos frases no significan nada.</translation>
    </message>
    <message>
        <source>Cross-attention cannot be combined with a batch or with shuffling.</source>
        <translation>La atención cruzada no se puede combinar con un lote ni con barajar las palabras.</translation>
    </message>
    <message>
        <source>A batch holds sentences, so it cannot be combined with an image.</source>
        <translation>Un lote contiene frases, así que no se puede combinar con una imagen.</translation>
    </message>
    <message>
        <source>The table for %1 has %2 rows and %3 columns, and this scene needs %4 and %5.</source>
        <translation>La tabla de %1 tiene %2 filas y %3 columnas, y esta escena necesita %4 y %5.</translation>
    </message>
    <message>
        <source>Row %1, column %2: a mask holds either 1 (allowed) and 0, or 0 (allowed) and -inf.</source>
        <translation>Fila %1, columna %2: una máscara contiene 1 (permitido) y 0, o bien 0 (permitido) y -inf.</translation>
    </message>
    <message>
        <source>In “%1”, %2 does not fit: every layer must hold weights from 0 to 1 shaped [heads, queries, keys], with a label for each token.</source>
        <translation>En «%1», %2 no encaja: cada capa debe contener pesos de 0 a 1 con forma [cabezas, Queries, Keys], y una etiqueta por token.</translation>
    </message>
    <message>
        <source>A maps file holds only the attention weights, not the steps that led to them.</source>
        <translation>Un archivo de mapas solo contiene los pesos de atención, no los pasos que llevaron a ellos.</translation>
    </message>
    <message>
        <source>Only a trained model predicts something: choose one.</source>
        <translation>Solo un modelo entrenado predice algo: elige uno.</translation>
    </message>
    <message>
        <source>The imported numbers would make a file of over %1 MB, which could not be opened again.</source>
        <translation>Con los números importados, el archivo pasaría de %1 MB y no se podría volver a abrir.</translation>
    </message>
    <message>
        <source>The picture is too large: the limit is %1 megapixels.</source>
        <translation>La imagen es demasiado grande: el límite es de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>That is not a picture that can be read. Try PNG, JPEG, WebP, TIFF or BMP.</source>
        <translation>Eso no es una imagen que se pueda leer. Prueba con PNG, JPEG, WebP, TIFF o BMP.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>H, L (back with Shift)</source>
        <translation>H, L (atrás con Mayús)</translation>
    </message>
    <message>
        <source>Next head, next layer</source>
        <translation>Cabeza siguiente, capa siguiente</translation>
    </message>
    <message>
        <source>A number, F2, drag, wheel</source>
        <translation>Un número, F2, arrastrar, rueda</translation>
    </message>
    <message>
        <source>Change a pinned cell of X, of a W or of the mask</source>
        <translation>Cambia una celda fijada de X, de una W o de la máscara</translation>
    </message>
    <message>
        <source>B or .</source>
        <translation>B o .</translation>
    </message>
    <message>
        <source>Hide the result, to be revealed a cell at a time</source>
        <translation>Oculta el resultado, para revelarlo celda a celda</translation>
    </message>
    <message>
        <source>Present, autoplay, highlight the pointer</source>
        <translation>Presentar, avance automático, resaltar el puntero</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado al portapapeles.</translation>
    </message>
    <message>
        <source>What is on screen</source>
        <translation>Lo que hay en pantalla</translation>
    </message>
    <message>
        <source>All the steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>A file for each head</source>
        <translation>Un archivo por cabeza</translation>
    </message>
    <message>
        <source>A matrix, as a table</source>
        <translation>Una matriz, como tabla</translation>
    </message>
    <message>
        <source>A Python script</source>
        <translation>Un script de Python</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>A trained model&apos;s numbers cannot be replaced. Choose invented weights first.</source>
        <translation>Los números de un modelo entrenado no se pueden sustituir. Elige antes unos pesos inventados.</translation>
    </message>
    <message>
        <source>Import a matrix</source>
        <translation>Importar una matriz</translation>
    </message>
    <message>
        <source>This scene has changes that are not saved. Do you want to save them?</source>
        <translation>Esta escena tiene cambios sin guardar. ¿Quieres guardarlos?</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>escena</translation>
    </message>
    <message>
        <source>Scenes and maps</source>
        <translation>Escenas y mapas</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>A second sentence, to compare</source>
        <translation>Una segunda frase, para comparar</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Por capa</translation>
    </message>
    <message>
        <source>entropy</source>
        <translation>entropía</translation>
    </message>
    <message>
        <source>By the selected pair</source>
        <translation>Por el par elegido</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>One head</source>
        <translation>Una cabeza</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras enteras</translation>
    </message>
    <message>
        <source>Hide special tokens</source>
        <translation>Ocultar tokens especiales</translation>
    </message>
    <message>
        <source>See its steps</source>
        <translation>Ver sus pasos</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>&amp;Recientes</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>E&amp;jemplos</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Trained &amp;model…</source>
        <translation>&amp;Modelo entrenado…</translation>
    </message>
    <message>
        <source>Open a &amp;picture…</source>
        <translation>Abrir &amp;una imagen…</translation>
    </message>
    <message>
        <source>&amp;Import a matrix…</source>
        <translation>&amp;Importar una matriz…</translation>
    </message>
    <message>
        <source>Reset edited numbers</source>
        <translation>Quitar los cambios</translation>
    </message>
    <message>
        <source>&amp;Hide the result</source>
        <translation>&amp;Ocultar el resultado</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Avance automático</translation>
    </message>
    <message>
        <source>Highlight the pointer</source>
        <translation>Resaltar el puntero</translation>
    </message>
    <message>
        <source>Next layer</source>
        <translation>Capa siguiente</translation>
    </message>
    <message>
        <source>Previous layer</source>
        <translation>Capa anterior</translation>
    </message>
    <message>
        <source>Next panel of heads</source>
        <translation>Panel de cabezas siguiente</translation>
    </message>
    <message>
        <source>Choose a trained model</source>
        <translation>Elige un modelo entrenado</translation>
    </message>
    <message>
        <source>Or any name on huggingface.co, such as distilbert/distilgpt2</source>
        <translation>O cualquier nombre de huggingface.co, como distilbert/distilgpt2</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Recommended for Spanish.</source>
        <translation>Recomendado para el español.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarlo</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>Descargar %1</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>Descargando %1…</translation>
    </message>
    <message>
        <source>Trained model…</source>
        <translation>Modelo entrenado…</translation>
    </message>
    <message>
        <source>Switch all heads on</source>
        <translation>Encender todas</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Output: the model&apos;s own</source>
        <translation>Salida: la del modelo</translation>
    </message>
    <message>
        <source>Open a picture…</source>
        <translation>Abrir una imagen…</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Locked: the model was trained with these sizes and this mask.</source>
        <translation>Fijos: el modelo se entrenó con estos tamaños y esta máscara.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>What if…?</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Batch of sentences</source>
        <translation>Lote de frases</translation>
    </message>
    <message>
        <source>Dropout (%)</source>
        <translation>Dropout (%)</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Evaluate: keep all</source>
        <translation>Evaluar: no descarta</translation>
    </message>
    <message>
        <source>Train: drop some</source>
        <translation>Entrenar: descarta</translation>
    </message>
    <message>
        <source>Another draw (seed %1)</source>
        <translation>Otro sorteo (semilla %1)</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Tokens: words</source>
        <translation>Tokens: palabras</translation>
    </message>
    <message>
        <source>Tokens: patches</source>
        <translation>Tokens: parches</translation>
    </message>
    <message>
        <source>Patches and words</source>
        <translation>Parches y palabras</translation>
    </message>
    <message>
        <source>Patches a side</source>
        <translation>Parches por lado</translation>
    </message>
    <message>
        <source>Key/value heads</source>
        <translation>Cabezas Key/Value</translation>
    </message>
    <message>
        <source>Multi-head: none is shared</source>
        <translation>Multicabeza: no se comparten</translation>
    </message>
    <message>
        <source>Multi-query: one for all</source>
        <translation>Multi-query: una para todas</translation>
    </message>
    <message>
        <source>Grouped-query</source>
        <translation>Queries agrupadas</translation>
    </message>
    <message>
        <source>who makes that noise?</source>
        <translation>¿quién hace ese ruido?</translation>
    </message>
    <message>
        <source>The sentence that asks</source>
        <translation>La frase que pregunta</translation>
    </message>
    <message>
        <source>Projection biases</source>
        <translation>Sesgos al proyectar</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Attention alone</source>
        <translation>Solo la atención</translation>
    </message>
    <message>
        <source>Block, pre-norm</source>
        <translation>Bloque, pre-norm</translation>
    </message>
    <message>
        <source>Block, post-norm</source>
        <translation>Bloque, post-norm</translation>
    </message>
    <message>
        <source>Designed weights bring their own positions.</source>
        <translation>Los pesos diseñados traen sus propias posiciones.</translation>
    </message>
    <message>
        <source>Shift the sentence</source>
        <translation>Desplazar la frase</translation>
    </message>
    <message>
        <source>Editable bias B</source>
        <translation>Sesgo B editable</translation>
    </message>
    <message>
        <source>Shuffle the words</source>
        <translation>Barajar las palabras</translation>
    </message>
    <message>
        <source>Put them back in order</source>
        <translation>Volver a ordenarlas</translation>
    </message>
    <message>
        <source>The whole block</source>
        <translation>El bloque entero</translation>
    </message>
    <message>
        <source>its step, from 1</source>
        <translation>su paso, desde 1</translation>
    </message>
    <message>
        <source>FlashAttention&apos;s tile size</source>
        <translation>el tamaño de bloque de FlashAttention</translation>
    </message>
    <message>
        <source>whose sizes the costs are for, from 1 to 7 as the window lists them</source>
        <translation>de qué modelo son los costos, de 1 a 7 según la lista de la ventana</translation>
    </message>
    <message>
        <source>the tokens that the costs are for</source>
        <translation>para cuántos tokens son los costos</translation>
    </message>
    <message>
        <source>Rows of K and V computed so far</source>
        <translation>Filas de K y V calculadas hasta ahora</translation>
    </message>
    <message>
        <source>without a cache</source>
        <translation>sin caché</translation>
    </message>
    <message>
        <source>with the cache</source>
        <translation>con la caché</translation>
    </message>
    <message>
        <source>%1 reused, %2 new</source>
        <translation>reutilizadas: %1 · nuevas: %2</translation>
    </message>
    <message>
        <source>only the new</source>
        <translation>solo lo nuevo</translation>
    </message>
    <message>
        <source>A decoder writes a token at a time, and none may look ahead. So a token&apos;s {k:Key} and {v:Value} never change once computed, and can be kept.</source>
        <translation>Un decodificador escribe token a token, y ninguno puede mirar hacia delante. Por eso la {k:Key} y el {v:Value} de un token no cambian una vez calculados, y se pueden guardar.</translation>
    </message>
    <message>
        <source>The model has written %1. Only its row is computed; the {k:Keys} and {v:Values} of the earlier tokens (%2) come from the cache.</source>
        <translation>El modelo escribió %1. Solo se calcula su fila; las {k:Keys} y los {v:Values} de los tokens anteriores (%2) salen de la caché.</translation>
    </message>
    <message>
        <source>%1 arrives. Only its row is computed; the {k:Keys} and {v:Values} of the earlier tokens (%2) come from the cache.</source>
        <translation>Llega %1. Solo se calcula su fila; las {k:Keys} y los {v:Values} de los tokens anteriores (%2) salen de la caché.</translation>
    </message>
    <message>
        <source>The outputs differ from full causal attention by at most %3.</source>
        <translation>Las salidas difieren de la atención causal completa en %3 como mucho.</translation>
    </message>
    <message>
        <source>What need not be computed again?</source>
        <translation>¿Qué no hace falta volver a calcular?</translation>
    </message>
    <message>
        <source>Dividing by the sum gives the plain algorithm&apos;s output, to within %3. All %4 scores were still computed: FlashAttention saves memory, and the arithmetic stays quadratic.</source>
        <translation>Al dividir entre la suma sale lo mismo que con el algoritmo normal (margen: %3). Se calcularon las %4 puntuaciones: FlashAttention ahorra memoria, no cálculo.</translation>
    </message>
    <message>
        <source>This tile has a higher score for %1, so its maximum rises. What it had gathered is multiplied by {a:%2} to match, and the tile is added.</source>
        <translation>Este bloque trae una puntuación más alta para %1, así que sube su máximo. Lo que llevaba acumulado se multiplica por {a:%2} para ajustarlo, y se le suma el bloque.</translation>
    </message>
    <message>
        <source>No maximum rises in this tile, so nothing needs correcting: it is simply added, and then thrown away.</source>
        <translation>En este bloque no sube ningún máximo, así que no hay nada que corregir: se suma y se descarta.</translation>
    </message>
    <message>
        <source>Is the whole matrix ever needed?</source>
        <translation>¿Hace falta tener la matriz entera?</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>by tiles</source>
        <translation>por bloques</translation>
    </message>
    <message>
        <source>multi-head</source>
        <translation>multicabeza</translation>
    </message>
    <message>
        <source>grouped (%1)</source>
        <translation>agrupada (%1)</translation>
    </message>
    <message>
        <source>multi-query</source>
        <translation>multi-query</translation>
    </message>
    <message>
        <source>local (%1)</source>
        <translation>local (%1)</translation>
    </message>
    <message>
        <source>sparse (%1)</source>
        <translation>dispersa (%1)</translation>
    </message>
    <message>
        <source>One layer, at %1 tokens</source>
        <translation>Una capa, con %1 tokens</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Medir otra vez</translation>
    </message>
    <message>
        <source>Measure this computer</source>
        <translation>Medir este equipo</translation>
    </message>
    <message>
        <source>operations, at a steady pace</source>
        <translation>operaciones, a ritmo constante</translation>
    </message>
    <message>
        <source>measured here</source>
        <translation>medido aquí</translation>
    </message>
    <message>
        <source>Does a real computer follow the curve?</source>
        <translation>¿Se cumple la curva en un equipo real?</translation>
    </message>
    <message>
        <source>So far these were counts. Now time one layer on this computer, at six lengths, and see whether the points fall on the curve.</source>
        <translation>Hasta ahora eran cuentas. Cronometra una capa en este equipo, con seis longitudes, y mira si los puntos caen sobre la curva.</translation>
    </message>
    <message>
        <source>How many parameters?</source>
        <translation>¿Cuántos parámetros?</translation>
    </message>
    <message>
        <source>How many operations?</source>
        <translation>¿Cuántas operaciones?</translation>
    </message>
    <message>
        <source>How much memory do the maps take?</source>
        <translation>¿Cuánta memoria ocupan los mapas?</translation>
    </message>
    <message>
        <source>How large is the KV cache?</source>
        <translation>¿Cuánto ocupa la caché KV?</translation>
    </message>
    <message>
        <source>%4 tokens take {a:%1} operations, and twice as many take %2: the pairs grow with the square of the length. Local and sparse masks skip most pairs.</source>
        <translation>%4 tokens cuestan {a:%1} operaciones, y el doble cuestan %2: los pares crecen con el cuadrado de la longitud. Las máscaras local y dispersa se saltan casi todos.</translation>
    </message>
    <message>
        <source>%5 heads at 2 bytes a weight take {a:%1} for %4 tokens, and %2 for twice as many. Grouping does not help here, because every head still has its map.</source>
        <translation>%5 cabezas, a 2 bytes por peso, ocupan {a:%1} con %4 tokens, y %2 con el doble. Agrupar no ayuda aquí, porque cada cabeza sigue teniendo su mapa.</translation>
    </message>
    <message>
        <source>Generating keeps a Key and a Value for each token: {a:%1} a layer. With %6 key/value heads of %5 it is %3, and a local mask can forget old tokens.</source>
        <translation>Al generar se guardan una Key y un Value por token: {a:%1} por capa. Con %6 cabezas de Key/Value de %5 son %3, y una máscara local puede olvidar los tokens antiguos.</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Dispersión de las puntuaciones</translation>
    </message>
    <message>
        <source>Entropy of a row, in bits</source>
        <translation>Entropía de una fila, en bits</translation>
    </message>
    <message>
        <source>Size of softmax&apos;s gradient</source>
        <translation>Tamaño del gradiente de softmax</translation>
    </message>
    <message>
        <source>not scaled</source>
        <translation>sin escalar</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>Caché KV</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>How large do the scores get?</source>
        <translation>¿Cuánto crecen las puntuaciones?</translation>
    </message>
    <message>
        <source>What does that do to softmax?</source>
        <translation>¿Qué le hace eso a softmax?</translation>
    </message>
    <message>
        <source>A score adds up d_k random products, so its spread grows like √d_k: %1 at d_k = 512 in this sample. Divided by √d_k, it stays at {a:%2}.</source>
        <translation>Una puntuación suma d_k productos al azar, así que su dispersión crece como √d_k: %1 con d_k = 512 en esta muestra. Dividida entre √d_k, se queda en {a:%2}.</translation>
    </message>
    <message>
        <source>With scores that far apart, one key takes nearly everything: the entropy falls to %1 bits of a possible 4. Scaled, it keeps {a:%2}.</source>
        <translation>Con puntuaciones tan separadas, una Key se lo lleva casi todo: la entropía cae a %1 bits de 4 posibles. Al escalar, conserva {a:%2}.</translation>
    </message>
    <message>
        <source>A saturated softmax hardly responds to its scores, so little gradient gets through to W_Q and W_K: %1, against {a:%2} when scaled.</source>
        <translation>Un softmax saturado apenas responde a sus puntuaciones, así que llega poco gradiente a W_Q y W_K: %1, frente a {a:%2} al escalar.</translation>
    </message>
    <message>
        <source>Dividing by √d_k makes all three the same at any width. The points are sampled afresh: draw again and they move a little, but the picture stays.</source>
        <translation>Al dividir entre √d_k, las tres medidas se mantienen con cualquier d_k. Los puntos salen de un sorteo: repítelo y se moverán un poco, pero la tendencia será la misma.</translation>
    </message>
    <message>
        <source>%1 d_model: %2 · heads: %3</source>
        <translation>%1 d_model: %2 · cabezas: %3</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamaño de bloque</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>Esta escena</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>what train teaches; it also takes --seed, --heads and --d-model</source>
        <translation>qué enseña train; también admite --seed, --heads y --d-model</translation>
    </message>
    <message>
        <source>the layers to train</source>
        <translation>las capas que se entrenan</translation>
    </message>
    <message>
        <source>the steps of training</source>
        <translation>los pasos de entrenamiento</translation>
    </message>
    <message>
        <source>the learning rate at its peak</source>
        <translation>la tasa de aprendizaje en su punto más alto</translation>
    </message>
    <message>
        <source>train without positions</source>
        <translation>entrena sin posiciones</translation>
    </message>
    <message>
        <source>Spanish and English</source>
        <translation>Español e inglés</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>incluido</translation>
    </message>
    <message>
        <source>A small grammar, without a download.</source>
        <translation>Una gramática pequeña, sin descargar nada.</translation>
    </message>
    <message>
        <source>train a small model</source>
        <translation>entrena un modelo pequeño</translation>
    </message>
    <message>
        <source>step %1 of %2: loss %3, held-out accuracy %4</source>
        <translation>paso %1 de %2: pérdida %3, acierto en ejemplos nuevos %4</translation>
    </message>
    <message>
        <source>Training runs live in the window, or with miradas train.</source>
        <translation>El entrenamiento se hace en tiempo real en la ventana, o con miradas train.</translation>
    </message>
    <message>
        <source>layers: %1</source>
        <translation>capas: %1</translation>
    </message>
    <message>
        <source>rate: %1</source>
        <translation>tasa: %1</translation>
    </message>
    <message>
        <source>with positions</source>
        <translation>con posiciones</translation>
    </message>
    <message>
        <source>without positions</source>
        <translation>sin posiciones</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>training steps</source>
        <translation>pasos de entrenamiento</translation>
    </message>
    <message>
        <source>Reverse letters</source>
        <translation>Invertir letras</translation>
    </message>
    <message>
        <source>Repeat a sequence</source>
        <translation>Repetir una secuencia</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Palabra siguiente</translation>
    </message>
    <message>
        <source>Translate to English</source>
        <translation>Traducir al inglés</translation>
    </message>
    <message>
        <source>To write the letters backwards, a cross-attention head must find the antidiagonal.</source>
        <translation>Para escribir las letras al revés, una cabeza de atención cruzada tiene que encontrar la antidiagonal.</translation>
    </message>
    <message>
        <source>To continue a repeat, look for a head on the previous token and, a layer later, one on what followed last time.</source>
        <translation>Para continuar una repetición, busca una cabeza que mire al token anterior y, una capa después, otra que mire a lo que siguió la última vez.</translation>
    </message>
    <message>
        <source>To make an adjective agree, some head has to look back to the right noun, past the one in between.</source>
        <translation>Para que un adjetivo concuerde, alguna cabeza tiene que mirar al sustantivo correcto, saltándose el de en medio.</translation>
    </message>
    <message>
        <source>In cross-attention, each English word has to find its Spanish one; adjectives cross over.</source>
        <translation>En la atención cruzada, cada palabra en inglés tiene que encontrar la suya en español; los adjetivos se cruzan.</translation>
    </message>
    <message>
        <source>After %1 steps it gets {a:%2} right.</source>
        <translation>Tras %1 pasos acierta el {a:%2}.</translation>
    </message>
    <message>
        <source>It gives %1% of its weight to the previous token.</source>
        <translation>Da el %1&#xa0;% de su peso al token anterior.</translation>
    </message>
    <message>
        <source>It gives %1% of its weight to the next token.</source>
        <translation>Da el %1&#xa0;% de su peso al token siguiente.</translation>
    </message>
    <message>
        <source>It gives %1% of its weight to the token itself.</source>
        <translation>Da el %1&#xa0;% de su peso al propio token.</translation>
    </message>
    <message>
        <source>Just before writing a noun, verb or adjective, it gives %1% of its weight to the Spanish word being translated.</source>
        <translation>Justo antes de escribir un sustantivo, verbo o adjetivo, da el %1&#xa0;% de su peso a la palabra en español que se está traduciendo.</translation>
    </message>
    <message>
        <source>Just before a word that must agree with a distant noun, it gives %1% of its weight to that noun.</source>
        <translation>Justo antes de una palabra que debe concordar con un sustantivo lejano, da el %1&#xa0;% de su peso a ese sustantivo.</translation>
    </message>
    <message>
        <source>With it switched off, correct agreement goes from %1% to %2%.</source>
        <translation>Al apagarla, la concordancia correcta pasa del %1&#xa0;% al %2&#xa0;%.</translation>
    </message>
    <message>
        <source>With it switched off, exact translations go from %1% to %2%.</source>
        <translation>Al apagarla, las traducciones exactas pasan del %1&#xa0;% al %2&#xa0;%.</translation>
    </message>
    <message>
        <source>In “%1”, %2 would be left out: number the layers from layer1, without gaps.</source>
        <translation>En «%1», %2 quedaría fuera: numera las capas desde layer1, sin saltos.</translation>
    </message>
    <message>
        <source>Unknown task “%1”. The tasks are %2.</source>
        <translation>No existe la tarea «%1». Las tareas son %2.</translation>
    </message>
    <message>
        <source>A model to train needs from 1 to %1 layers.</source>
        <translation>Para entrenar un modelo hacen falta entre 1 y %1 capas.</translation>
    </message>
    <message>
        <source>A model to train needs from 1 to %1 heads.</source>
        <translation>Para entrenar un modelo hacen falta entre 1 y %1 cabezas.</translation>
    </message>
    <message>
        <source>A model to train needs a d_model from %1 to %2.</source>
        <translation>Para entrenar un modelo hace falta un d_model entre %1 y %2.</translation>
    </message>
    <message>
        <source>A d_model of %1 cannot be shared among %2 heads. Choose a multiple of %2.</source>
        <translation>Un d_model de %1 no se puede repartir entre %2 cabezas. Elige un múltiplo de %2.</translation>
    </message>
    <message>
        <source>The learning rate must be above 0 and at most %1.</source>
        <translation>La tasa de aprendizaje debe ser mayor que 0 y como máximo %1.</translation>
    </message>
    <message>
        <source>Training takes from 1 to %1 steps.</source>
        <translation>El entrenamiento dura entre 1 y %1 pasos.</translation>
    </message>
    <message>
        <source>Training diverged at step %1: the updates were so large that the loss shot up. Lower the learning rate and start again.</source>
        <translation>El entrenamiento divergió en el paso %1: los ajustes eran tan grandes que la pérdida se disparó. Baja la tasa de aprendizaje y empieza de nuevo.</translation>
    </message>
    <message>
        <source>It does not know %1.</source>
        <translation>No conoce %1.</translation>
    </message>
    <message>
        <source>It does not know %1; it does know: %2.</source>
        <translation>No conoce %1; sí conoce: %2.</translation>
    </message>
    <message>
        <source>Learned: next word</source>
        <translation>Aprendidos: predecir</translation>
    </message>
    <message>
        <source>Learned: translator</source>
        <translation>Aprendidos: traducir</translation>
    </message>
    <message>
        <source>It knows only a small grammar, and gets other sentences wrong without saying so.</source>
        <translation>Solo conoce una gramática pequeña; con otras frases se equivoca sin avisar.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>The text to watch the heads on</source>
        <translation>El texto en el que observar las cabezas</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>See its heads</source>
        <translation>Ver sus cabezas</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>With positions</source>
        <translation>Con posiciones</translation>
    </message>
    <message>
        <source>Change a setting and train again: the earlier curves stay, to compare with.</source>
        <translation>Cambia un ajuste y vuelve a entrenar: las curvas anteriores se quedan, para comparar.</translation>
    </message>
    <message>
        <source>Clear earlier curves</source>
        <translation>Borrar curvas anteriores</translation>
    </message>
    <message>
        <source>This scene has no stack “%1”.</source>
        <translation>Esta escena no tiene atención de tipo «%1».</translation>
    </message>
    <message>
        <source>That mistake would not show with --%1 %2.</source>
        <translation>Ese error no se notaría con --%1 %2.</translation>
    </message>
    <message>
        <source>--dropout goes in hundredths, as in 0.1 or 0.25, not “%1”.</source>
        <translation>--dropout va en centésimas, como 0.1 o 0.25, no «%1».</translation>
    </message>
    <message>
        <source>F6, then Enter</source>
        <translation>F6 y luego Intro</translation>
    </message>
    <message>
        <source>Reach and press the buttons inside a figure</source>
        <translation>Llega a los botones de una figura y los pulsa</translation>
    </message>
    <message>
        <source>One layer with d_model = %1 and %2 heads took {k:%3 ms} for %4 tokens here. The line is the count of operations at that pace. Points stray from it because caches and start-up count too.</source>
        <translation>Una capa con d_model = %1 y %2 cabezas tardó aquí {k:%3 ms} con %4 tokens. La línea es el número de operaciones a ese ritmo. Los puntos se apartan de ella porque también cuentan las cachés y el arranque.</translation>
    </message>
    <message>
        <source>divided by √dₖ</source>
        <translation>dividido entre √dₖ</translation>
    </message>
    <message>
        <source>One row of weights at each dₖ</source>
        <translation>Una fila de pesos para cada dₖ</translation>
    </message>
    <message>
        <source>Why √dₖ</source>
        <translation>Por qué √dₖ</translation>
    </message>
    <message>
        <source>Why divide by √dₖ?</source>
        <translation>¿Por qué dividir entre √dₖ?</translation>
    </message>
    <message>
        <source>No √dₖ</source>
        <translation>Sin √dₖ</translation>
    </message>
    <message>
        <source>largest change in</source>
        <translation>mayor cambio en</translation>
    </message>
    <message>
        <source>Each pair of columns of {q:Q} and {k:K} turns more the later its token stands: %3 radians for %1, in position %2 counting from 0. Scores feel only the distance between two tokens, so shifting the sentence changes none.</source>
        <translation>Cada par de columnas de {q:Q} y {k:K} gira más cuanto más tarde va su token: %3 radianes para %1, en la posición %2 contando desde 0. Las puntuaciones solo notan la distancia entre dos tokens, así que desplazar la frase no las cambia.</translation>
    </message>
    <message>
        <source>{b:On average, over test sentences.} %1</source>
        <translation>{b:En promedio, con frases de prueba.} %1</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Pintada</translation>
    </message>
    <message>
        <source>a lesson&apos;s exercises and their answers, instead of its slides</source>
        <translation>los ejercicios de una lección y sus respuestas, en vez de sus diapositivas</translation>
    </message>
    <message>
        <source>the worksheet&apos;s paper</source>
        <translation>el papel de la hoja de ejercicios</translation>
    </message>
    <message>
        <source>how many variants, numbered from --seed</source>
        <translation>cuántas variantes, numeradas desde --seed</translation>
    </message>
    <message>
        <source>Name a lesson file, or one of these lessons: %1.</source>
        <translation>Indica un archivo de lección o una de estas lecciones: %1.</translation>
    </message>
    <message>
        <source>--paper and --variants go with --worksheet; slides are always 16:9.</source>
        <translation>--paper y --variants van con --worksheet; las diapositivas son siempre 16:9.</translation>
    </message>
    <message>
        <source>A worksheet may have up to %1 variants.</source>
        <translation>Una hoja de ejercicios puede tener hasta %1 variantes.</translation>
    </message>
    <message>
        <source>list the lessons</source>
        <translation>muestra las lecciones</translation>
    </message>
    <message>
        <source>write a lesson&apos;s slides or worksheet</source>
        <translation>escribe las diapositivas o los ejercicios de una lección</translation>
    </message>
    <message>
        <source>What score does the {q:Query} of %1 get with the {k:Key} of %2?</source>
        <translation>¿Qué puntuación obtiene la {q:Query} de %1 con la {k:Key} de %2?</translation>
    </message>
    <message>
        <source>What is the {b:scaled} score when %1 looks at %2?</source>
        <translation>¿Cuál es la puntuación {b:escalada} cuando %1 mira a %2?</translation>
    </message>
    <message>
        <source>What score goes into softmax when %1 looks at %2?</source>
        <translation>¿Qué puntuación entra en softmax cuando %1 mira a %2?</translation>
    </message>
    <message>
        <source>S holds the scores before scaling. What {a:weight} does %1 give to %2?</source>
        <translation>S tiene las puntuaciones sin escalar. ¿Qué {a:peso} le da %1 a %2?</translation>
    </message>
    <message>
        <source>%1 mixes the {v:Values}. What is column %2 of its mix?</source>
        <translation>%1 mezcla los {v:Values}. ¿Cuánto vale la columna %2 de su mezcla?</translation>
    </message>
    <message>
        <source>Compute %3 in the row of %1, column %2.</source>
        <translation>Calcula %3 en la fila de %1, columna %2.</translation>
    </message>
    <message>
        <source>What is the shape of %1, for the whole layer? Give rows × columns.</source>
        <translation>¿Qué forma tiene %1 en la capa entera? Responde filas × columnas.</translation>
    </message>
    <message>
        <source>What is the shape of one head&apos;s {a:weights}? Give rows × columns.</source>
        <translation>¿Qué forma tienen los {a:pesos} de una cabeza? Responde filas × columnas.</translation>
    </message>
    <message>
        <source>What is the shape of %1 in {b:one} head? Give rows × columns.</source>
        <translation>¿Qué forma tiene %1 en {b:una} cabeza? Responde filas × columnas.</translation>
    </message>
    <message>
        <source>No token may look at a later one.</source>
        <translation>Ningún token puede mirar a uno posterior.</translation>
    </message>
    <message>
        <source>No token may look at a [PAD].</source>
        <translation>Ningún token puede mirar a un [PAD].</translation>
    </message>
    <message>
        <source>No token may look beyond a distance of %1.</source>
        <translation>Ningún token puede mirar a una distancia mayor que %1.</translation>
    </message>
    <message>
        <source>The tokens go in groups of %1, and none may look outside its group.</source>
        <translation>Los tokens van en grupos de %1, y ninguno puede mirar fuera de su grupo.</translation>
    </message>
    <message>
        <source>The tokens go in groups of %1, with %2 fewer in the first, and none may look outside its group.</source>
        <translation>Los tokens van en grupos de %1, con %2 menos en el primero, y ninguno puede mirar fuera de su grupo.</translation>
    </message>
    <message>
        <source>A token may look only at distances below %1, or that are multiples of %1.</source>
        <translation>Un token solo puede mirar a distancias menores que %1, o múltiplos de %1.</translation>
    </message>
    <message>
        <source>No token may look at a later one, unless that is among the first %1.</source>
        <translation>Ningún token puede mirar a uno posterior, salvo que ese esté entre los %1 primeros.</translation>
    </message>
    <message>
        <source>Make %1 give at least {a:%3} of its attention to %2, changing only %4.</source>
        <translation>Consigue que %1 dedique al menos el {a:%3} de su atención a %2, cambiando solo %4.</translation>
    </message>
    <message>
        <source>That is what comes out without dividing by √d_k.</source>
        <translation>Eso es lo que sale sin dividir entre √d_k.</translation>
    </message>
    <message>
        <source>You divided by d_k. The divisor is its square root, √d_k.</source>
        <translation>Dividiste entre d_k. El divisor es su raíz cuadrada, √d_k.</translation>
    </message>
    <message>
        <source>You divided by √d_model. What counts is the width of one head, d_k.</source>
        <translation>Dividiste entre √d_model. Lo que cuenta es la anchura de una cabeza, d_k.</translation>
    </message>
    <message>
        <source>You took softmax down the column. It goes along the row.</source>
        <translation>Aplicaste softmax a la columna. Se aplica a la fila.</translation>
    </message>
    <message>
        <source>That would be so with the scores alone. Look at what is added to them before softmax.</source>
        <translation>Sería así con las puntuaciones solas. Mira qué se les suma antes de softmax.</translation>
    </message>
    <message>
        <source>You divided the score by the row&apos;s sum. Softmax takes exponentials first.</source>
        <translation>Dividiste la puntuación entre la suma de la fila. Softmax toma antes las exponenciales.</translation>
    </message>
    <message>
        <source>That is the plain mean. Each {v:Value} counts as much as its {a:weight} says.</source>
        <translation>Esa es la media simple. Cada {v:Value} cuenta tanto como diga su {a:peso}.</translation>
    </message>
    <message>
        <source>That is only one of the terms: they have to be added.</source>
        <translation>Ese es solo uno de los términos: hay que sumarlos.</translation>
    </message>
    <message>
        <source>You mixed up d_model and d_k: one head has d_k = d_model / heads columns.</source>
        <translation>Confundiste d_model con d_k: una cabeza tiene d_k = d_model / cabezas columnas.</translation>
    </message>
    <message>
        <source>A map need not be square: here one sentence asks and another answers.</source>
        <translation>Un mapa no tiene por qué ser cuadrado: aquí una frase pregunta y otra responde.</translation>
    </message>
    <message>
        <source>That would be so if every head had its own Keys and Values. Here they share them.</source>
        <translation>Sería así si cada cabeza tuviera sus Keys y sus Values. Aquí los comparten.</translation>
    </message>
    <message>
        <source>It is inside out: you blocked exactly what should stay open.</source>
        <translation>Está del revés: bloqueaste justo lo que debía quedar libre.</translation>
    </message>
    <message>
        <source>Nearly: here a token may look at itself.</source>
        <translation>Casi: aquí un token sí puede mirarse a sí mismo.</translation>
    </message>
    <message>
        <source>The weights have changed. Undo that, and look for a matrix that plays no part in them.</source>
        <translation>Los pesos han cambiado. Deshaz eso y busca una matriz que no intervenga en ellos.</translation>
    </message>
    <message>
        <source>You changed something that the exercise does not allow. Go back to the card and try again.</source>
        <translation>Cambiaste algo que el ejercicio no permite. Vuelve a la tarjeta e inténtalo otra vez.</translation>
    </message>
    <message>
        <source>You swapped rows and columns. The rows come first.</source>
        <translation>Intercambiaste filas y columnas. Las filas van primero.</translation>
    </message>
    <message>
        <source>You swapped row and column. Each result belongs to the token of its row: that is who asks.</source>
        <translation>Intercambiaste fila y columna. Cada resultado es del token de su fila: ese es quien pregunta.</translation>
    </message>
    <message>
        <source>Take the row of %1 in {q:Q} and the row of %2 in {k:K}. Multiply them number by number, and add.</source>
        <translation>Toma la fila de %1 en {q:Q} y la de %2 en {k:K}. Multiplícalas número a número y suma.</translation>
    </message>
    <message>
        <source>First the dot product of row %1 of {q:Q} and row %2 of {k:K}. Then divide it by √d_k.</source>
        <translation>Primero, el producto escalar de la fila %1 de {q:Q} y la fila %2 de {k:K}. Luego divídelo entre √d_k.</translation>
    </message>
    <message>
        <source>Divide the row of %1 by √d_k and leave out any blocked cell. Take the exponential of each number; then divide that of %2 by their sum.</source>
        <translation>Divide la fila de %1 entre √d_k y descarta las celdas bloqueadas, si las hay. Toma la exponencial de cada número y divide la de %2 entre la suma de todas.</translation>
    </message>
    <message>
        <source>Find the same cell in each matrix, and add them.</source>
        <translation>Busca la misma celda en cada matriz y súmalas.</translation>
    </message>
    <message>
        <source>Take the row of %1 in the first matrix and column %2 of the second. Multiply them number by number, and add.</source>
        <translation>Toma la fila de %1 en la primera matriz y la columna %2 de la segunda. Multiplícalas número a número y suma.</translation>
    </message>
    <message>
        <source>the mix {v:H}</source>
        <translation>la mezcla {v:H}</translation>
    </message>
    <message>
        <source>Which word will get the most attention from %1?</source>
        <translation>¿A qué palabra dedicará %1 más atención?</translation>
    </message>
    <message>
        <source>In the mask M, mark the cells to block.</source>
        <translation>Marca en la máscara M las celdas que hay que bloquear.</translation>
    </message>
    <message>
        <source>Raise column %2 of the mix of %1 to at least {b:%3}, without changing any attention weight.</source>
        <translation>Sube la columna %2 de la mezcla de %1 hasta {b:%3} o más, sin cambiar ningún peso de atención.</translation>
    </message>
    <message>
        <source>These {a:weights} came out of a program with one mistake. Which is it?</source>
        <translation>Estos {a:pesos} salieron de un programa que tiene un error. ¿Cuál es?</translation>
    </message>
    <message>
        <source>Cells still to mend: %1.</source>
        <translation>Celdas por corregir: %1.</translation>
    </message>
    <message>
        <source>Multiply the {q:Query} of %1 by each {k:Key} that it may look at. Softmax keeps the order, so you do not need it.</source>
        <translation>Multiplica la {q:Query} de %1 por cada {k:Key} que pueda mirar. Softmax conserva el orden, así que no te hace falta.</translation>
    </message>
    <message>
        <source>There is a row for each token; in a W, for each input column. A head has d_k = d_model / heads columns, and a map one for each Key.</source>
        <translation>Hay una fila por token; en una W, una por columna de entrada. Una cabeza tiene d_k = d_model / cabezas columnas, y un mapa, una por Key.</translation>
    </message>
    <message>
        <source>Go row by row. The row is who looks: which columns must it not see?</source>
        <translation>Ve fila por fila. La fila es quien mira: ¿qué columnas no debe ver?</translation>
    </message>
    <message>
        <source>B is added to the scores. Raise the cell in the row of %1 and the column of %2.</source>
        <translation>B se suma a las puntuaciones. Sube la celda de la fila de %1 y la columna de %2.</translation>
    </message>
    <message>
        <source>The {k:Key} of %2 has to reach further along the {q:Query} of %1 than the other Keys do.</source>
        <translation>La {k:Key} de %2 tiene que llegar más lejos que las demás en la dirección de la {q:Query} de %1.</translation>
    </message>
    <message>
        <source>The weights come from {q:Q} and {k:K} alone. What they mix comes from {v:W_V}: try its column %1.</source>
        <translation>Los pesos salen solo de {q:Q} y {k:K}. Lo que mezclan sale de {v:W_V}: prueba con su columna %1.</translation>
    </message>
    <message>
        <source>Does each row add up to 1? Is there weight where there should be none? If all that is fine, compute one row yourself.</source>
        <translation>¿Suma 1 cada fila? ¿Hay peso donde no debería? Si todo eso está bien, calcula tú una fila.</translation>
    </message>
    <message>
        <source>Now: {a:%1}</source>
        <translation>Ahora: {a:%1}</translation>
    </message>
    <message>
        <source>The row of %1, divided by √%2, plus the mask or bias: %3.</source>
        <translation>La fila de %1, entre √%2, más la máscara o el sesgo: %3.</translation>
    </message>
    <message>
        <source>The row of %1, divided by √%2: %3.</source>
        <translation>La fila de %1, entre √%2: %3.</translation>
    </message>
    <message>
        <source>Exponentials: %1. The weight is %2 ÷ %3 ≈ {a:%4}.</source>
        <translation>Exponenciales: %1. El peso es %2 ÷ %3 ≈ {a:%4}.</translation>
    </message>
    <message>
        <source>Exponentials, after subtracting the maximum: %1. The weight is %2 ÷ %3 ≈ {a:%4}.</source>
        <translation>Exponenciales, tras restar el máximo: %1. El peso es %2 ÷ %3 ≈ {a:%4}.</translation>
    </message>
    <message>
        <source>Then %1 ÷ √%2 %3 {a:%4}.</source>
        <translation>Después, %1 ÷ √%2 %3 {a:%4}.</translation>
    </message>
    <message>
        <source>The scores of %1: %2. The highest wins: {b:%3}, with {a:%4}.</source>
        <translation>Las puntuaciones de %1: %2. Gana la más alta: {b:%3}, con el {a:%4}.</translation>
    </message>
    <message>
        <source>A row for each input column.</source>
        <translation>Una fila por columna de entrada.</translation>
    </message>
    <message>
        <source>A row for each token.</source>
        <translation>Una fila por token.</translation>
    </message>
    <message>
        <source>A row for each token that answers.</source>
        <translation>Una fila por cada token que responde.</translation>
    </message>
    <message>
        <source>A row for each token that asks.</source>
        <translation>Una fila por cada token que pregunta.</translation>
    </message>
    <message>
        <source>A column for each Key.</source>
        <translation>Una columna por Key.</translation>
    </message>
    <message>
        <source>Columns: d_k = %1 / %2 = %3.</source>
        <translation>Columnas: d_k = %1 / %2 = %3.</translation>
    </message>
    <message>
        <source>Columns: %4 key/value heads, each with d_k = %1 / %2 = %3.</source>
        <translation>Columnas: %4 cabezas de Key/Value, cada una con d_k = %1 / %2 = %3.</translation>
    </message>
    <message>
        <source>Columns: d_model = %1.</source>
        <translation>Columnas: d_model = %1.</translation>
    </message>
    <message>
        <source>One of many ways: put {b:%1} in row %2, column %3 of %5. That gives {a:%4}.</source>
        <translation>Una de muchas maneras: pon {b:%1} en la fila %2, columna %3 de %5. Da {a:%4}.</translation>
    </message>
    <message>
        <source>The mask is {b:%1}: it blocks the %2 hatched cells, out of %3.</source>
        <translation>La máscara es {b:%1}: bloquea las %2 celdas rayadas, de %3.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Respuesta:</translation>
    </message>
    <message>
        <source>This one happens live: in Miradas, open {b:Laboratory › Training}.</source>
        <translation>Esto se ve en vivo: en Miradas, abre {b:Laboratorio › Entrenamiento}.</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Fecha:</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Card %1 has more than %2 characters. Split it in two.</source>
        <translation>La tarjeta %1 tiene más de %2 caracteres. Divídela en dos.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>A lesson may have up to %1 cards.</source>
        <translation>Una lección puede tener hasta %1 tarjetas.</translation>
    </message>
    <message>
        <source>The lesson “%1” has no cards.</source>
        <translation>La lección «%1» no tiene tarjetas.</translation>
    </message>
    <message>
        <source>A lesson may take up to %1 MB. Remove a card with a large picture or with many imported numbers.</source>
        <translation>Una lección puede ocupar hasta %1 MB. Quita alguna tarjeta con una imagen grande o con muchos números importados.</translation>
    </message>
    <message>
        <source>This exercise needs a scene of at most %1 tokens, with d_model up to %2.</source>
        <translation>Este ejercicio necesita una escena de %1 tokens como máximo, con d_model hasta %2.</translation>
    </message>
    <message>
        <source>This exercise finds nothing to ask in its scene. Check its stages, masks or mistakes.</source>
        <translation>Este ejercicio no encuentra nada que preguntar en su escena. Revisa sus etapas, máscaras o errores.</translation>
    </message>
    <message>
        <source>Click or drag over the cells.</source>
        <translation>Haz clic o arrastra sobre las celdas.</translation>
    </message>
    <message>
        <source>Drag the tips of the arrows.</source>
        <translation>Arrastra la punta de las flechas.</translation>
    </message>
    <message>
        <source>Click a cell and type a number.</source>
        <translation>Haz clic en una celda y escribe un número.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Another, with new numbers</source>
        <translation>Otro, con números nuevos</translation>
    </message>
    <message>
        <source>Back to the card</source>
        <translation>Volver a la tarjeta</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Solution:</source>
        <translation>Solución:</translation>
    </message>
    <message>
        <source>Write two whole numbers, as in 3x4.</source>
        <translation>Escribe dos números enteros, como en 3x4.</translation>
    </message>
    <message>
        <source>Write one number, with a decimal point or comma, or a percentage.</source>
        <translation>Escribe un número, con coma o punto decimal, o un porcentaje.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Todavía no.</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Pista:</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>No term matches that.</source>
        <translation>Ningún término coincide.</translation>
    </message>
    <message>
        <source>The lesson “%1” has no exercises for a worksheet.</source>
        <translation>La lección «%1» no tiene ejercicios para una hoja.</translation>
    </message>
    <message>
        <source>Worksheet · Variant %1</source>
        <translation>Hoja de ejercicios · Variante %1</translation>
    </message>
    <message>
        <source>Answer key · Variant %1</source>
        <translation>Soluciones · Variante %1</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>diapositivas</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Number of the first</source>
        <translation>Número de la primera</translation>
    </message>
    <message>
        <source>Each variant has its own numbers. The answer keys come last.</source>
        <translation>Cada variante tiene sus propios números. Las soluciones van al final.</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>ejercicios</translation>
    </message>
    <message>
        <source>New to attention? The first lesson needs no background.</source>
        <translation>¿Es tu primera vez con la atención? La primera lección empieza desde cero.</translation>
    </message>
    <message>
        <source>Start lesson 1</source>
        <translation>Empezar la lección 1</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Your lesson</source>
        <translation>Tu lección</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>Language of the texts</source>
        <translation>Idioma de los textos</translation>
    </message>
    <message>
        <source>This replaces the lesson that you are writing. If you have not saved it, it will be lost.</source>
        <translation>Esto sustituye la lección que estás escribiendo. Si no la has guardado, se perderá.</translation>
    </message>
    <message>
        <source>First go to the step, the heads or the lab that the card should show.</source>
        <translation>Ve primero al paso, a las cabezas o al laboratorio que deba mostrar la tarjeta.</translation>
    </message>
    <message>
        <source>Add the current view as a card</source>
        <translation>Añadir la vista actual como tarjeta</translation>
    </message>
    <message>
        <source>Add an exercise…</source>
        <translation>Añadir un ejercicio…</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Title of the card</source>
        <translation>Título de la tarjeta</translation>
    </message>
    <message>
        <source>Up to %1 characters. {b:bold} is bold; {q:…}, {k:…}, {v:…} and {a:…} take the colours of Query, Key, Value and attention.</source>
        <translation>Hasta %1 caracteres. {b:negrita} va en negrita; {q:…}, {k:…}, {v:…} y {a:…} toman los colores de Query, Key, Value y la atención.</translation>
    </message>
    <message>
        <source>Insert the selected number</source>
        <translation>Insertar el número elegido</translation>
    </message>
    <message>
        <source>Use the current view</source>
        <translation>Usar la vista actual</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>Diapositivas…</translation>
    </message>
    <message>
        <source>Show this card</source>
        <translation>Ver esta tarjeta</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>leccion</translation>
    </message>
    <message>
        <source>About %1 minutes · Exercises solved: %2 of %3</source>
        <translation>Unos %1 minutos · Ejercicios resueltos: %2 de %3</translation>
    </message>
    <message>
        <source>Forget the cards seen and the exercises solved in every lesson?</source>
        <translation>¿Olvidar las tarjetas vistas y los ejercicios resueltos de todas las lecciones?</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Abrir una lección…</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <translation>Crear la tuya…</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>Reiniciar el progreso</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Editar una copia…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Your own &amp;lesson…</source>
        <translation>Tu propia &amp;lección…</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>A maps file holds only finished weights, so it takes no --%1.</source>
        <translation>Un archivo de mapas solo contiene pesos ya calculados, así que no admite --%1.</translation>
    </message>
    <message>
        <source>“%1” is built in: there is nothing to download.</source>
        <translation>«%1» viene incluido: no hay nada que descargar.</translation>
    </message>
    <message>
        <source>--each writes heatmaps or, with --step all, every step; it takes no other view.</source>
        <translation>--each escribe mapas de calor o, con --step all, todos los pasos; no admite otra vista.</translation>
    </message>
    <message>
        <source>Designed for heads that share no keys</source>
        <translation>Diseñados para cabezas que no comparten Keys</translation>
    </message>
    <message>
        <source>Your lesson is being edited in another Miradas window. Close it there first.</source>
        <translation>Tu lección se está editando en otra ventana de Miradas. Ciérrala allí primero.</translation>
    </message>
    <message>
        <source>The heads that score highest: %1</source>
        <translation>Las cabezas que más puntúan: %1</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>El modelo entero</translation>
    </message>
    <message>
        <source>A word starts the same in both sentences, but for its position. Each layer mixes its context in, so its two vectors drift apart; a similarity of 1 means the same direction.</source>
        <translation>Una palabra empieza igual en las dos frases, salvo por su posición. Cada capa le incorpora su contexto y sus dos vectores se separan; una similitud de 1 indica la misma dirección.</translation>
    </message>
    <message>
        <source>What it writes</source>
        <translation>Lo que escribe</translation>
    </message>
    <message>
        <source>Only this tile of scores exists. Each of its rows keeps three things: the maximum so far ({a:m}), the sum of exponentials ({n:l}) and the Values mixed so far ({v:o}).</source>
        <translation>Solo existe este bloque de puntuaciones. Cada fila guarda tres cosas: el máximo hasta ahora ({a:m}), la suma de las exponenciales ({n:l}) y la mezcla de los Values vistos ({v:o}).</translation>
    </message>
    <message>
        <source>What does it do to learning?</source>
        <translation>¿Cómo afecta al aprendizaje?</translation>
    </message>
    <message>
        <source>Accuracy on unseen examples</source>
        <translation>Aciertos en ejemplos que nunca vio</translation>
    </message>
    <message>
        <source>The weights start at random, and nobody will program the heads. Where will they learn to look?</source>
        <translation>Los pesos empiezan al azar, y nadie va a programar las cabezas. ¿Adónde aprenderán a mirar?</translation>
    </message>
    <message>
        <source>One head, one way of looking.</source>
        <translation>Una cabeza, una forma de mirar.</translation>
    </message>
    <message>
        <source>%1 gets only a {q:Query} (what it seeks), from its row of X. The {k:Keys} (what is on offer) and the {v:Values} (what is passed on) come from the other sentence, X_KV.</source>
        <translation>%1 obtiene solo una {q:Query} (qué busca), de su fila de X. Las {k:Keys} (qué se ofrece) y los {v:Values} (qué se aporta) salen de la otra frase, X_KV.</translation>
    </message>
    <message>
        <source>This softmax is broken on purpose: for %1 it gives {a:NaN}, which is no number at all. The last step sets it beside the right one.</source>
        <translation>Este softmax está roto a propósito: para %1 da {a:NaN}, que no es ningún número. El último paso lo pone junto al correcto.</translation>
    </message>
    <message>
        <source>What do you think comes out? Say it first; then “Next step” reveals it.</source>
        <translation>¿Qué crees que sale? Dilo primero; después, «Siguiente paso» lo revela.</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a downloaded model. Look it up in the catalogue (miradas models list), or get it with: miradas models get %1</source>
        <translation>«%1» no es una carpeta ni un modelo descargado. Búscalo en el catálogo (miradas models list) o descárgalo con: miradas models get %1</translation>
    </message>
    <message>
        <source>Overview, code, next panel of heads</source>
        <translation>Vista general, código, siguiente panel de cabezas</translation>
    </message>
    <message>
        <source>Ranked: %1</source>
        <translation>Orden: %1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Choose a new name to keep both versions.</source>
        <translation>Otro programa ha cambiado «%1». Elige un nombre nuevo para conservar las dos versiones.</translation>
    </message>
    <message>
        <source>first or special</source>
        <translation>primero o especial</translation>
    </message>
    <message>
        <source>--%1 takes one value, and was given %2.</source>
        <translation>--%1 admite un solo valor, y ha recibido %2.</translation>
    </message>
    <message>
        <source>%1 (logarithmic scale)</source>
        <translation>%1 (escala logarítmica)</translation>
    </message>
    <message>
        <source>This small model does not know %1, so it cannot translate the sentence. Change that word, or choose a larger model.</source>
        <translation>Este modelo pequeño no conoce %1, así que no puede traducir la frase. Cambia esa palabra o elige un modelo más grande.</translation>
    </message>
    <message>
        <source>Numbers in use at once, at most</source>
        <translation>Números en uso a la vez, como máximo</translation>
    </message>
    <message>
        <source>One %7 projection has %8 parameters, however the heads share it and whatever the length; the four make {a:%1}. Only sharing Keys and Values lowers that.</source>
        <translation>Una proyección de %7 tiene %8 parámetros, la repartan como la repartan las cabezas y sea cual sea la longitud; las cuatro suman {a:%1}. Solo compartir Keys y Values lo reduce.</translation>
    </message>
    <message>
        <source>This cell: %1, column %2 of head %3, which is column %4 of %5</source>
        <translation>Esta celda: %1, columna %2 de la cabeza %3, que es la columna %4 de %5</translation>
    </message>
    <message>
        <source>This cell: %1, column %2 of head %3</source>
        <translation>Esta celda: %1, columna %2 de la cabeza %3</translation>
    </message>
    <message>
        <source>no translation: it does not know the words marked (?)</source>
        <translation>no es una traducción: no conoce las palabras marcadas con (?)</translation>
    </message>
    <message>
        <source>%1 names “%2”, which holds no certificate in PEM form.</source>
        <translation>%1 apunta a «%2», que no contiene ningún certificado en formato PEM.</translation>
    </message>
    <message>
        <source>Miradas does not know the setting “%2”, which could change the numbers. If it does not, remove it from “%1”.</source>
        <translation>Miradas no conoce el ajuste «%2», que podría cambiar los números. Si no los cambia, quítalo de «%1».</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>La del archivo</translation>
    </message>
    <message>
        <source>So what it writes is no translation.</source>
        <translation>Por eso, lo que escribe no es una traducción.</translation>
    </message>
    <message>
        <source>Settings that Miradas does not know, and leaves unused: %1.</source>
        <translation>Ajustes que Miradas no conoce y no usa: %1.</translation>
    </message>
    <message>
        <source>which sides of the tables have labels; x=rows says it of one</source>
        <translation>qué lados de las tablas tienen etiquetas; x=rows lo dice de una sola</translation>
    </message>
    <message>
        <source>what 1 or True does in an imported mask</source>
        <translation>qué hace 1 o True en una máscara importada</translation>
    </message>
    <message>
        <source>replace the checkpoint or the export that a folder already has</source>
        <translation>reemplaza el modelo o la exportación que ya haya en la carpeta</translation>
    </message>
    <message>
        <source>“%1” holds earlier work (%2). Choose another folder, or replace it with --overwrite.</source>
        <translation>«%1» contiene un trabajo anterior (%2). Elige otra carpeta o reemplázalo con --overwrite.</translation>
    </message>
    <message>
        <source>--%1 goes with --set.</source>
        <translation>--%1 se usa junto con --set.</translation>
    </message>
    <message>
        <source>Another checkpoint has appeared in “%1”, so this one is in “%2”.</source>
        <translation>Ha aparecido otro modelo en «%1», así que este se ha guardado en «%2».</translation>
    </message>
    <message>
        <source>Work that was not saved last time cannot be opened.</source>
        <translation>No se puede abrir el trabajo que quedó sin guardar la última vez.</translation>
    </message>
    <message>
        <source>it is there already</source>
        <translation>ya existe</translation>
    </message>
    <message>
        <source>The lesson that you were writing cannot be read. It has been kept as “%1”.</source>
        <translation>No se puede leer la lección que estabas escribiendo. Se ha conservado como «%1».</translation>
    </message>
    <message>
        <source>The title “%1…” has more than %2 characters. Shorten it.</source>
        <translation>El título «%1…» tiene más de %2 caracteres. Acórtalo.</translation>
    </message>
    <message>
        <source>The table for %1 has labels for some words of the sentence, but none for “%2”. Add it, or remove the labels to take the numbers in their order.</source>
        <translation>La tabla de %1 tiene etiquetas para algunas palabras de la frase, pero no para «%2». Añádela, o quita las etiquetas para tomar los números en su orden.</translation>
    </message>
    <message>
        <source>It is unclear whether row %1 is data or labels the columns.</source>
        <translation>No está claro si la fila %1 contiene datos o las etiquetas de las columnas.</translation>
    </message>
    <message>
        <source>It is unclear whether column %1 is data or numbers the rows.</source>
        <translation>No está claro si la columna %1 contiene datos o la numeración de las filas.</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” stands where a label would, but looks like data. Is a number missing?</source>
        <translation>Fila %1, columna %2: «%3» ocupa el lugar de una etiqueta, pero parece un dato. ¿Falta algún número?</translation>
    </message>
    <message>
        <source>Left out as a title: %1.</source>
        <translation>Se omite por ser un título: %1.</translation>
    </message>
    <message>
        <source>Left out because it only sums up the rest: %1. Rename it to keep it.</source>
        <translation>Se omite porque solo resume el resto: %1. Cámbiale el nombre para conservarlo.</translation>
    </message>
    <message>
        <source>No label is a word of the sentence, so the numbers are taken in their order.</source>
        <translation>Ninguna etiqueta es una palabra de la frase, así que los números se toman en su orden.</translation>
    </message>
    <message>
        <source>Kept for when the sentence has them: %1.</source>
        <translation>Se guardan para cuando aparezcan en la frase: %1.</translation>
    </message>
    <message>
        <source>The picture “%1” is cut short. Copy or download it again.</source>
        <translation>La imagen «%1» está incompleta. Vuelve a copiarla o a descargarla.</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>That folder holds an earlier export. To keep both, this one goes into the new folder “%1” inside it.</source>
        <translation>Esa carpeta contiene una exportación anterior. Si conservas las dos, esta irá a una subcarpeta nueva, «%1».</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar las dos</translation>
    </message>
    <message>
        <source>Miradas did not close properly while “%1” had changes that were not saved.</source>
        <translation>Miradas no se cerró bien y «%1» tenía cambios sin guardar.</translation>
    </message>
    <message>
        <source>Recover them</source>
        <translation>Recuperarlos</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>No labels</source>
        <translation>Sin etiquetas</translation>
    </message>
    <message>
        <source>The first column</source>
        <translation>La primera columna</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>La primera fila</translation>
    </message>
    <message>
        <source>The first row and column</source>
        <translation>La primera fila y columna</translation>
    </message>
    <message>
        <source>The sentence becomes “%1”.</source>
        <translation>La frase pasa a ser «%1».</translation>
    </message>
    <message>
        <source>d_model becomes %1.</source>
        <translation>d_model pasa a ser %1.</translation>
    </message>
    <message>
        <source>The number of heads becomes %1.</source>
        <translation>El número de cabezas pasa a ser %1.</translation>
    </message>
    <message>
        <source>The table cannot be read like this.</source>
        <translation>La tabla no se puede leer así.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Detectado: %1</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>What 1 or True means</source>
        <translation>Qué significa 1 o True</translation>
    </message>
    <message>
        <source>These numbers replace</source>
        <translation>Estos números sustituyen a</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>This card&apos;s figure cannot be shown.</source>
        <translation>No se puede mostrar la figura de esta tarjeta.</translation>
    </message>
    <message>
        <source>Numbers of yours that this sentence and these sizes leave out, kept for later: %1</source>
        <translation>Valores tuyos que ahora no se usan, pero se conservan: %1</translation>
    </message>
    <message>
        <source>Not in the imported X, and so invented: %1</source>
        <translation>Sin fila en la X importada, y con valores inventados: %1</translation>
    </message>
    <message>
        <source>Does 1 or True allow, as in scaled_dot_product_attention, or block, as in nn.MultiheadAttention? If it allows, most tokens here cannot see themselves.</source>
        <translation>¿1 o True permite, como en scaled_dot_product_attention, o bloquea, como en nn.MultiheadAttention? Si permite, aquí casi ningún token puede mirarse a sí mismo.</translation>
    </message>
    <message>
        <source>Say which with --mask-true allows or blocks.</source>
        <translation>Indícalo con --mask-true allows o blocks.</translation>
    </message>
    <message>
        <source>Say where the labels are with --labels none, rows, columns or both.</source>
        <translation>Indica dónde están las etiquetas con --labels none, rows, columns o both.</translation>
    </message>
    <message>
        <source>Find them automatically</source>
        <translation>Detectar automáticamente</translation>
    </message>
    <message>
        <source>Automatic (allowed)</source>
        <translation>Automático (permitido)</translation>
    </message>
    <message>
        <source>Imported: %1 (%2×%3).</source>
        <translation>Se ha importado: %1 (%2×%3).</translation>
    </message>
    <message>
        <source>Unsaved work would not outlive a crash, so save it yourself.</source>
        <translation>El trabajo sin guardar se perdería si el programa fallara: guárdalo tú.</translation>
    </message>
    <message>
        <source>Here only the first %1 columns turn.</source>
        <translation>Aquí solo giran las primeras %1 columnas.</translation>
    </message>
    <message>
        <source>given twice, what a word&apos;s path through the layers is drawn between</source>
        <translation>se da dos veces: entre qué se dibuja el recorrido de una palabra por las capas</translation>
    </message>
    <message>
        <source>the width of a head&apos;s Queries and Keys</source>
        <translation>el ancho de las Queries y las Keys de una cabeza</translation>
    </message>
    <message>
        <source>the width of its Values</source>
        <translation>el ancho de sus Values</translation>
    </message>
    <message>
        <source>do not divide the scores</source>
        <translation>no dividir las puntuaciones</translation>
    </message>
    <message>
        <source>NAMES</source>
        <translation>NOMBRES</translation>
    </message>
    <message>
        <source>what to call the columns of X, separated by commas</source>
        <translation>cómo se llaman las columnas de X, separadas por comas</translation>
    </message>
    <message>
        <source>the same for Q and K</source>
        <translation>lo mismo para Q y K</translation>
    </message>
    <message>
        <source>the same for V</source>
        <translation>lo mismo para V</translation>
    </message>
    <message>
        <source>each imported W is outputs × inputs, as in nn.Linear</source>
        <translation>cada W importada es salidas × entradas, como en nn.Linear</translation>
    </message>
    <message>
        <source>the steps for the N-th token alone</source>
        <translation>los pasos solo para el token N</translation>
    </message>
    <message>
        <source>the decimals of the steps&apos; numbers, from 0 to %1</source>
        <translation>los decimales de los números de los pasos, de 0 a %1</translation>
    </message>
    <message>
        <source>There is no token %1 to follow: they go from 1 to %2.</source>
        <translation>No hay un token %1 que seguir: van del 1 al %2.</translation>
    </message>
    <message>
        <source>Give --pole twice, once for each axis.</source>
        <translation>Indica --pole dos veces, una por cada eje.</translation>
    </message>
    <message>
        <source>seat</source>
        <translation>asiento</translation>
    </message>
    <message>
        <source>money</source>
        <translation>dinero</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>ambigua</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>sustantivo</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjetivo</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>verbo</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>ser vivo</translation>
    </message>
    <message>
        <source>thing</source>
        <translation>cosa</translation>
    </message>
    <message>
        <source>feminine</source>
        <translation>femenino</translation>
    </message>
    <message>
        <source>plural</source>
        <translation>plural</translation>
    </message>
    <message>
        <source>word → clue</source>
        <translation>palabra → pista</translation>
    </message>
    <message>
        <source>adjective → noun</source>
        <translation>adjetivo → sustantivo</translation>
    </message>
    <message>
        <source>verb → subject</source>
        <translation>verbo → sujeto</translation>
    </message>
    <message>
        <source>The lexicon lacks %1, so all its features are 0. Type them into its row, or add the word.</source>
        <translation>%1 no está en el léxico, así que todos sus rasgos valen 0. Escríbelos en su fila o añade la palabra.</translation>
    </message>
    <message>
        <source>To find out who has what it seeks, %1 multiplies its {q:Query} by each {k:Key}, number by number, and adds up. With %2 that makes {a:%3}.</source>
        <translation>Para saber quién tiene lo que busca, %1 multiplica su {q:Query} por cada {k:Key}, número a número, y suma. Con %2 sale {a:%3}.</translation>
    </message>
    <message>
        <source>To learn to guess what comes next, %1 must not see it. Later tokens (%2, hatched) get −∞, which will be a weight of 0.</source>
        <translation>Para aprender a adivinar lo que viene, %1 no debe verlo. Los tokens posteriores (%2, rayados) reciben −∞, que dará un peso de 0.</translation>
    </message>
    <message>
        <source>The mask keeps %1 from some tokens (%2, hatched). They get −∞, which will be a weight of 0.</source>
        <translation>La máscara impide que %1 mire a algunos tokens (%2, rayados). Reciben −∞, que dará un peso de 0.</translation>
    </message>
    <message>
        <source>Nothing is blocked, but place counts: a bias is added to each score by where the token stands. %2 is left with {a:%3}.</source>
        <translation>No se bloquea nada, pero la posición importa: a cada puntuación se le suma un sesgo según dónde está el token. %2 se queda con {a:%3}.</translation>
    </message>
    <message>
        <source>A mask can forbid some looks, such as those at the future. Here %1 may look at everyone, so no score changes.</source>
        <translation>Una máscara puede prohibir algunas miradas, como las que van al futuro. Aquí %1 puede mirar a todos, así que ninguna puntuación cambia.</translation>
    </message>
    <message>
        <source>One head holds one relation. With more heads, %1 could ask several things at once.</source>
        <translation>Una cabeza recoge una sola relación. Con más cabezas, %1 podría preguntar varias cosas a la vez.</translation>
    </message>
    <message>
        <source>What attention found is added, so %1 keeps what it was and gains its context. The largest change is in %2: from %3 to {b:%4}.</source>
        <translation>Lo que encontró la atención se suma, así que %1 conserva lo que era y gana su contexto. El mayor cambio está en %2: de %3 a {b:%4}.</translation>
    </message>
    <message>
        <source>What does %1 seek, offer and hand over?</source>
        <translation>¿Qué busca, ofrece y entrega %1?</translation>
    </message>
    <message>
        <source>Which part of %1 does each head get?</source>
        <translation>¿Qué parte de %1 recibe cada cabeza?</translation>
    </message>
    <message>
        <source>How does %1 know where it stands?</source>
        <translation>¿Cómo sabe %1 dónde está?</translation>
    </message>
    <message>
        <source>Who has what %1 seeks?</source>
        <translation>¿Quién tiene lo que busca %1?</translation>
    </message>
    <message>
        <source>Why shrink the scores of %1?</source>
        <translation>¿Por qué reducir las puntuaciones de %1?</translation>
    </message>
    <message>
        <source>Whom may %1 look at?</source>
        <translation>¿A quién puede mirar %1?</translation>
    </message>
    <message>
        <source>How does %1 share out its attention?</source>
        <translation>¿Cómo reparte %1 su atención?</translation>
    </message>
    <message>
        <source>Which weights of %1 are dropped?</source>
        <translation>¿Qué pesos de %1 se descartan?</translation>
    </message>
    <message>
        <source>What does %1 take from each token?</source>
        <translation>¿Qué se lleva %1 de cada token?</translation>
    </message>
    <message>
        <source>Whom does %1 look at in each head?</source>
        <translation>¿A quién mira %1 en cada cabeza?</translation>
    </message>
    <message>
        <source>What have the heads gathered for %1?</source>
        <translation>¿Qué han recogido las cabezas para %1?</translation>
    </message>
    <message>
        <source>What does attention bring to %1?</source>
        <translation>¿Qué le aporta la atención a %1?</translation>
    </message>
    <message>
        <source>How has %1 changed?</source>
        <translation>¿Cómo ha cambiado %1?</translation>
    </message>
    <message>
        <source>What does %1 work out alone?</source>
        <translation>¿Qué calcula %1 por su cuenta?</translation>
    </message>
    <message>
        <source>Attention only gathers. The MLP then works on what %1 has gathered, without looking at any other token, and its result is added too.</source>
        <translation>La atención solo recoge. Después, el MLP trabaja con lo que %1 ha recogido, sin mirar a ningún otro token, y su resultado también se suma.</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>Seguir a %1</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>what %1 seeks</source>
        <translation>lo que busca %1</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>los %1</translation>
    </message>
    <message>
        <source>with its context</source>
        <translation>con su contexto</translation>
    </message>
    <message>
        <source>in this sentence</source>
        <translation>en esta frase</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>en «%1»</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>sin contexto</translation>
    </message>
    <message>
        <source>%1 of the others</source>
        <translation>%1 de las demás</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Likeness to %1 (cosine)</source>
        <translation>Parecido con %1 (coseno)</translation>
    </message>
    <message>
        <source>%1 numbers for each token</source>
        <translation>%1 números por token</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>what it seeks</source>
        <translation>lo que busca</translation>
    </message>
    <message>
        <source>what it offers</source>
        <translation>lo que ofrece</translation>
    </message>
    <message>
        <source>what it hands over</source>
        <translation>lo que entrega</translation>
    </message>
    <message>
        <source>its vector</source>
        <translation>su vector</translation>
    </message>
    <message>
        <source>what it adds</source>
        <translation>lo que añade</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>what they gathered</source>
        <translation>lo que recogieron</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>likeness to %1</source>
        <translation>parecido con %1</translation>
    </message>
    <message>
        <source>A path needs a sentence and the weights to run it. In a translator, choose the encoder.</source>
        <translation>Un recorrido necesita una frase y un modelo que la procese. En un traductor, elige el codificador.</translation>
    </message>
    <message>
        <source>Write two words or sentences above, to see which of them each layer moves a word towards.</source>
        <translation>Escribe arriba dos palabras o frases para ver hacia cuál de ellas mueve cada capa a una palabra.</translation>
    </message>
    <message>
        <source>we walked along the grassy bank</source>
        <translation>descansamos en un banco de madera</translation>
    </message>
    <message>
        <source>%1: cosines %2 and %3; the plane leaves out %4</source>
        <translation>%1: cosenos %2 y %3; el plano deja fuera el %4</translation>
    </message>
    <message>
        <source>So that a word keeps what it was, attention&apos;s output is added to its row: the first number of %1 goes from %2 to %3.</source>
        <translation>Para que una palabra conserve lo que era, la salida de la atención se suma a su fila: el primer número de %1 pasa de %2 a %3.</translation>
    </message>
    <message>
        <source>The norm (LN) brings each row to a standard size.</source>
        <translation>La normalización (LN) deja cada fila en un tamaño estándar.</translation>
    </message>
    <message>
        <source>One map can hold only one relation, so there are %1 ways of looking.</source>
        <translation>Cada mapa recoge una relación; por eso hay %1 cabezas.</translation>
    </message>
    <message>
        <source>residual stream</source>
        <translation>flujo residual</translation>
    </message>
    <message>
        <source>The residual stream, R, carries each token from layer to layer. By now the %1 numbers of %2 also hold what the earlier layers gathered from the other tokens.</source>
        <translation>El flujo residual, R, lleva cada token de una capa a otra. A estas alturas, los %1 números de %2 llevan también lo que las capas anteriores recogieron de los demás.</translation>
    </message>
    <message>
        <source>Here each of the %1 columns is a feature with a name, and a word&apos;s row is the same in every sentence. In a trained model the columns have no names.</source>
        <translation>Aquí cada una de las %1 columnas es un rasgo con nombre, y la fila de una palabra es igual en todas las frases. En un modelo entrenado las columnas no tienen nombre.</translation>
    </message>
    <message>
        <source>A model can only compute, so each token (a word or a punctuation mark) becomes a row of %1 numbers, its embedding.</source>
        <translation>Un modelo solo sabe calcular, así que cada token (una palabra o un signo) se convierte en una fila de %1 números, su embedding.</translation>
    </message>
    <message>
        <source>This is how context gets in: each token&apos;s new row is a mix of the {v:Value} rows, in the proportions that its {a:weights} give.</source>
        <translation>Así entra el contexto: la nueva fila de cada token es una mezcla de las filas de {v:Value}, en las proporciones que dan sus {a:pesos}.</translation>
    </message>
    <message>
        <source>So that no head&apos;s finding is lost, the results are put side by side: %1 has %2 × %3 = %4 numbers. Nothing has been mixed between heads yet.</source>
        <translation>Para no perder lo que encontró cada cabeza, los resultados se ponen uno junto a otro: %1 tiene %2 × %3 = %4 números. Aún no se ha mezclado nada entre cabezas.</translation>
    </message>
    <message>
        <source>Each head has its own columns, so {o:W_O} mixes them back into those of the word. The output is %1, like the input: one row per token, now with its context.</source>
        <translation>Cada cabeza tiene sus propias columnas, y {o:W_O} las mezcla para volver a las de la palabra. La salida es %1, como la entrada: una fila por token, ya con su contexto.</translation>
    </message>
    <message>
        <source>Without projections each W is the identity, so the {q:Query}, the {k:Key} and the {v:Value} of %1 are its own row. It can only look for tokens like itself.</source>
        <translation>Sin proyecciones, cada W es la identidad: la {q:Query}, la {k:Key} y el {v:Value} de %1 son su propia fila. Solo puede buscar tokens que se le parezcan.</translation>
    </message>
    <message>
        <source>What a word seeks is not what it offers, nor what it hands over. So the row of %1 is multiplied by three matrices, which give its {q:Query}, its {k:Key} and its {v:Value}.</source>
        <translation>Lo que una palabra busca no es lo que ofrece ni lo que entrega. Por eso la fila de %1 se multiplica por tres matrices, que dan su {q:Query} (consulta), su {k:Key} (clave) y su {v:Value} (valor).</translation>
    </message>
    <message>
        <source>So that a word can ask several things at once, the %1 columns of {q:Q} go to %2 heads, %3 to each, and so do those of {k:K} and {v:V}. No number changes.</source>
        <translation>Para que una palabra pueda preguntar varias cosas a la vez, las %1 columnas de {q:Q} se reparten entre %2 cabezas, %3 para cada una, y también las de {k:K} y {v:V}. Ningún número cambia.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrices</translation>
    </message>
    <message>
        <source>One word</source>
        <translation>Una palabra</translation>
    </message>
    <message>
        <source>To find out who has what each token seeks, every {q:Query} meets every {k:Key} in a dot product. In this head, %1 matches %2 best, with a score of {a:%3}.</source>
        <translation>Para saber quién tiene lo que busca cada token, cada {q:Query} se compara con cada {k:Key} en un producto escalar. Aquí %1 encaja sobre todo con %2, con una puntuación de {a:%3}.</translation>
    </message>
    <message>
        <source>This variant does not divide by √d_k, so {a:%2} stays {a:%3}. With short vectors that does little harm; with long ones, one token would take all the weight.</source>
        <translation>Esta variante no divide entre √d_k, así que {a:%2} se queda en {a:%3}. Con vectores cortos apenas importa; con vectores largos, un solo token se llevaría todo el peso.</translation>
    </message>
    <message>
        <source>A mask can forbid some looks, such as those at the future. Nothing is blocked here, so all %1×%2 scores pass unchanged: try the mask slider.</source>
        <translation>Una máscara puede prohibir algunas miradas, como las que van al futuro. Aquí no se bloquea nada y las %1×%2 puntuaciones pasan sin cambios: prueba el control de máscara.</translation>
    </message>
    <message>
        <source>A mix needs positive shares that add up to 1. The exponential makes each score positive and widens the lead; then each is divided by their sum. %1 gives {a:%3} to %2.</source>
        <translation>Una mezcla necesita partes positivas que sumen 1. La exponencial vuelve positiva cada puntuación y acentúa las diferencias; luego se divide entre la suma. %1 dedica el {a:%3} a %2.</translation>
    </message>
    <message>
        <source>No projections</source>
        <translation>Sin proyecciones</translation>
    </message>
    <message>
        <source>Named axes</source>
        <translation>Ejes con nombre</translation>
    </message>
    <message>
        <source>no projections</source>
        <translation>sin proyecciones</translation>
    </message>
    <message>
        <source>no scaling</source>
        <translation>sin escalado</translation>
    </message>
    <message>
        <source>A word with two meanings</source>
        <translation>Una palabra con dos sentidos</translation>
    </message>
    <message>
        <source>I sat on the bank in the park</source>
        <translation>me senté en el banco del parque</translation>
    </message>
    <message>
        <source>I took money from the bank</source>
        <translation>saqué dinero del banco</translation>
    </message>
    <message>
        <source>These weights are built for their own sizes. To choose others, use round or random numbers.</source>
        <translation>Estos parámetros están hechos para sus propios tamaños. Para elegir otros, usa números redondos o aleatorios.</translation>
    </message>
    <message>
        <source>Named axes are made for words alone: they take no positions, no picture and no shared key/value heads.</source>
        <translation>Los ejes con nombre están hechos solo para palabras: no admiten posiciones, imágenes ni cabezas de Key y Value compartidas.</translation>
    </message>
    <message>
        <source>That mistake is about sharing d_model among the heads, so d_k and d_v must be d_model ÷ heads.</source>
        <translation>Ese error consiste en repartir d_model entre las cabezas, así que d_k y d_v deben ser d_model ÷ cabezas.</translation>
    </message>
    <message>
        <source>The table for %1 has %2 rows and %3 columns, which fits only transposed, as nn.Linear stores it.</source>
        <translation>La tabla de %1 tiene %2 filas y %3 columnas, y solo encaja traspuesta, como la guarda nn.Linear.</translation>
    </message>
    <message>
        <source>If it is, add --transposed.</source>
        <translation>Si es así, añade --transposed.</translation>
    </message>
    <message>
        <source>F, W (back with Shift)</source>
        <translation>F, W (atrás con Mayús)</translation>
    </message>
    <message>
        <source>Follow one word, next word</source>
        <translation>Seguir una palabra, palabra siguiente</translation>
    </message>
    <message>
        <source>M, double click</source>
        <translation>M, doble clic</translation>
    </message>
    <message>
        <source>Fill the window with a matrix or a panel</source>
        <translation>Llenar la ventana con una matriz o un panel</translation>
    </message>
    <message>
        <source>Replay the step&apos;s motion</source>
        <translation>Repetir la animación del paso</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>Animación (GIF)</translation>
    </message>
    <message>
        <source>d_k becomes %1, and d_v %2.</source>
        <translation>d_k pasa a ser %1, y d_v, %2.</translation>
    </message>
    <message>
        <source>Transposed, as in nn.Linear</source>
        <translation>Traspuesta, como en nn.Linear</translation>
    </message>
    <message>
        <source>how much it suggests a place to sit</source>
        <translation>cuánto sugiere un sitio para sentarse</translation>
    </message>
    <message>
        <source>how much it suggests money</source>
        <translation>cuánto sugiere dinero</translation>
    </message>
    <message>
        <source>it has two meanings, and seeks a clue</source>
        <translation>tiene dos sentidos y busca una pista</translation>
    </message>
    <message>
        <source>it helps to choose between them</source>
        <translation>ayuda a elegir entre ellos</translation>
    </message>
    <message>
        <source>−1 if it is masculine</source>
        <translation>−1 si es masculino</translation>
    </message>
    <message>
        <source>−1 if it is singular</source>
        <translation>−1 si es singular</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Añadir una palabra</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>A word or a sentence</source>
        <translation>Una palabra o una frase</translation>
    </message>
    <message>
        <source>Another, of another meaning</source>
        <translation>Otra, con otro sentido</translation>
    </message>
    <message>
        <source>Not in the lexicon, and so all zeros: %1</source>
        <translation>No están en el léxico, así que sus rasgos valen 0: %1</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Scale the scores</source>
        <translation>Escalar las puntuaciones</translation>
    </message>
    <message>
        <source>Names for the columns, separated by commas:</source>
        <translation>Nombres de las columnas, separados por comas:</translation>
    </message>
    <message>
        <source>Of X</source>
        <translation>De X</translation>
    </message>
    <message>
        <source>Of Q and K</source>
        <translation>De Q y K</translation>
    </message>
    <message>
        <source>Of V</source>
        <translation>De V</translation>
    </message>
    <message>
        <source>Add a word…</source>
        <translation>Añadir una palabra…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>A second sentence</source>
        <translation>Una segunda frase</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Decimales</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Los necesarios</translation>
    </message>
    <message>
        <source>Follow one word</source>
        <translation>Seguir una palabra</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Llenar la ventana</translation>
    </message>
    <message>
        <source>Previous word</source>
        <translation>Palabra anterior</translation>
    </message>
    <message>
        <source>Esc or a double click goes back</source>
        <translation>Esc o un doble clic para volver</translation>
    </message>
    <message>
        <source>Heads: %1</source>
        <translation>Cabezas: %1</translation>
    </message>
    <message>
        <source>No mask</source>
        <translation>Sin máscara</translation>
    </message>
    <message>
        <source>1 token</source>
        <translation>1 token</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>Drag to go through the step&apos;s motion</source>
        <translation>Arrastra para recorrer la animación del paso</translation>
    </message>
    <message>
        <source>Head %1 takes most from %2, and head %3 from %4.</source>
        <translation>La cabeza %1 toma sobre todo de %2, y la %3, de %4.</translation>
    </message>
    <message>
        <source>Three heads, three relations</source>
        <translation>Tres cabezas, tres relaciones</translation>
    </message>
    <message>
        <source>the black cat sleeps on the bank in the old park</source>
        <translation>el gato negro duerme en el banco viejo del parque</translation>
    </message>
    <message>
        <source>what %1 seeks, to write %2</source>
        <translation>lo que busca %1 para escribir %2</translation>
    </message>
    <message>
        <source>mostly from %1</source>
        <translation>sobre todo de %1</translation>
    </message>
    <message>
        <source>This is how context gets in: each token hands over its {v:Value}, shrunk by its {a:weight}, and they add up. %1 gives most weight to %2: {a:%3}.</source>
        <translation>Así entra el contexto: cada token entrega su {v:Value}, reducido según su {a:peso}, y todos se suman. %1 da más peso a %2: {a:%3}.</translation>
    </message>
    <message>
        <source>In a faint head, %1 seeks nothing: try another word.</source>
        <translation>En las cabezas atenuadas, %1 no busca nada: prueba con otra palabra.</translation>
    </message>
    <message>
        <source>How does %1 reach this layer?</source>
        <translation>¿Cómo llega %1 a esta capa?</translation>
    </message>
    <message>
        <source>What is %1 without its context?</source>
        <translation>¿Qué sabemos de %1 sin contexto?</translation>
    </message>
    <message>
        <source>Where does its context take %1?</source>
        <translation>¿Hacia dónde lleva el contexto a %1?</translation>
    </message>
    <message>
        <source>A row is who asks; the rows of words that seek nothing in a head are faint.</source>
        <translation>Cada fila es quien pregunta; las de las palabras que no buscan nada en una cabeza salen atenuadas.</translation>
    </message>
    <message>
        <source>%1 gives most weight to %2: {a:%3}.</source>
        <translation>%1 da más peso a %2: {a:%3}.</translation>
    </message>
    <message>
        <source>See matrices</source>
        <translation>Ver matrices</translation>
    </message>
    <message>
        <source>Follow a word</source>
        <translation>Seguir palabra</translation>
    </message>
    <message>
        <source>%1 seeks nothing in this head, but softmax must still share out all its weight.</source>
        <translation>%1 no busca nada en esta cabeza, pero softmax tiene que repartir todo el peso de todos modos.</translation>
    </message>
    <message>
        <source>Its question is in head %1.</source>
        <translation>Su pregunta está en la cabeza %1.</translation>
    </message>
    <message>
        <source>Try an ambiguous word, an adjective or a verb.</source>
        <translation>Prueba con una palabra ambigua, un adjetivo o un verbo.</translation>
    </message>
    <message>
        <source>None of the words that %1 can see offers what it seeks, so its context tells it next to nothing.</source>
        <translation>Ninguna de las palabras que %1 puede ver ofrece lo que busca, así que el contexto apenas le dice nada.</translation>
    </message>
    <message>
        <source>The clues pull %1 both ways alike, so it stays ambiguous.</source>
        <translation>Las pistas tiran de %1 por igual hacia los dos lados, así que sigue siendo ambigua.</translation>
    </message>
    <message>
        <source>%1 {q:seeks} a clue and %2 {k:offers} one, so %2 gets {a:%3}. The {v:Values} move %1 towards the sense of {v:%4}.</source>
        <translation>%1 {q:busca} una pista y %2 la {k:ofrece}: por eso %2 recibe el {a:%3}. Los {v:Values} acercan %1 al sentido de {v:%4}.</translation>
    </message>
    <message>
        <source>%1 {q:seeks} a near noun that agrees with it, and %2 gets {a:%3}. Its {v:Value} tells %1 what it describes.</source>
        <translation>%1 {q:busca} un sustantivo cercano con el que concordar, y %2 recibe el {a:%3}. Su {v:Value} le dice a %1 qué es lo que describe.</translation>
    </message>
    <message>
        <source>%1 {q:seeks} a noun before it, in the same number, and %2 gets {a:%3}. Its {v:Value} tells %1 what its subject is like.</source>
        <translation>%1 {q:busca} un sustantivo anterior y del mismo número, y %2 recibe el {a:%3}. Su {v:Value} le dice a %1 cómo es su sujeto.</translation>
    </message>
    <message>
        <source>One set of weights holds one relation, and a token has several: that is why there are several heads.</source>
        <translation>En unos pesos solo cabe una relación, y un token tiene varias: por eso hay varias cabezas.</translation>
    </message>
    <message>
        <source>{o:W_O} turns the heads&apos; %1 numbers back into the %2 that describe a token.</source>
        <translation>{o:W_O} convierte los %1 números de las cabezas en los %2 que describen un token.</translation>
    </message>
    <message>
        <source>The model adds them to %1: to see that, choose a block in Variants.</source>
        <translation>El modelo se los suma a %1: para verlo, elige un bloque en Variantes.</translation>
    </message>
    <message>
        <source>Any head can add to any of them.</source>
        <translation>Cualquier cabeza puede aportar a cualquiera de ellos.</translation>
    </message>
    <message>
        <source>What does %1 seek in the other sentence?</source>
        <translation>¿Qué busca %1 en la otra frase?</translation>
    </message>
    <message>
        <source>What if the scores of %1 are not shrunk?</source>
        <translation>¿Y si no se reducen las puntuaciones de %1?</translation>
    </message>
    <message>
        <source>Light: the weights in head %1</source>
        <translation>Luz: los pesos en la cabeza %1</translation>
    </message>
    <message>
        <source>Weighted sum</source>
        <translation>Suma ponderada</translation>
    </message>
    <message>
        <source>How far each head moves %1, and whose weighted Value counts most</source>
        <translation>Cuánto mueve cada cabeza a %1, y qué Value ponderado cuenta más</translation>
    </message>
    <message>
        <source>← marks whose weighted Value will count most in that head</source>
        <translation>← señala qué Value ponderado contará más en esa cabeza</translation>
    </message>
    <message>
        <source>%1 ends about as near to one as to the other.</source>
        <translation>%1 acaba casi igual de cerca de ambos.</translation>
    </message>
    <message>
        <source>%1 ends nearer to {b:%2}.</source>
        <translation>%1 acaba más cerca de {b:%2}.</translation>
    </message>
    <message>
        <source>It has seen only the words before it.</source>
        <translation>Solo ha visto las palabras anteriores.</translation>
    </message>
    <message>
        <source>A plane shows only two directions: it leaves out %3 to %4 of the vector.</source>
        <translation>Un plano solo muestra dos direcciones: deja fuera entre el %3 y el %4 del vector.</translation>
    </message>
    <message>
        <source>What if the scores are not made smaller?</source>
        <translation>¿Y si no se reducen las puntuaciones?</translation>
    </message>
    <message>
        <source>Without projections, W_Q, W_K and W_V stay the identity. To replace one, use round or random numbers.</source>
        <translation>Sin proyecciones, W_Q, W_K y W_V son siempre la identidad. Para sustituir una, usa números redondos o aleatorios.</translation>
    </message>
    <message>
        <source>The table for %1, with %2 rows and %3 columns, fits as it is. Do not mark it as transposed.</source>
        <translation>La tabla para %1, de %2 filas y %3 columnas, encaja tal como está. No la marques como traspuesta.</translation>
    </message>
    <message>
        <source>There are more names (%1) than axes (%2).</source>
        <translation>Hay más nombres (%1) que ejes (%2).</translation>
    </message>
    <message>
        <source>Say how to explain, with --method lens, attribution, ablation or patching.</source>
        <translation>Indica cómo explicarlo, con --method lens, attribution, ablation o patching.</translation>
    </message>
    <message>
        <source>--%1 goes with --method %2.</source>
        <translation>--%1 va con --method %2.</translation>
    </message>
    <message>
        <source>another draw of the invented numbers, or of sampled tokens</source>
        <translation>otro sorteo de los números inventados o de los tokens muestreados</translation>
    </message>
    <message>
        <source>how many candidates to give</source>
        <translation>cuántos candidatos dar</translation>
    </message>
    <message>
        <source>the most tokens of the continuation</source>
        <translation>el máximo de tokens de la continuación</translation>
    </message>
    <message>
        <source>sample, with the logits divided by T</source>
        <translation>muestrea, con los logits divididos entre T</translation>
    </message>
    <message>
        <source>sample among the K most probable tokens</source>
        <translation>muestrea entre los K tokens más probables</translation>
    </message>
    <message>
        <source>sample among the fewest tokens whose probabilities reach P</source>
        <translation>muestrea entre el mínimo de tokens cuyas probabilidades llegan a P</translation>
    </message>
    <message>
        <source>how to explain the answer</source>
        <translation>cómo explicar la respuesta</translation>
    </message>
    <message>
        <source>the token or class to explain; by default the model&apos;s choice</source>
        <translation>el token o la clase que se explica; si no se indica, lo que elige el modelo</translation>
    </message>
    <message>
        <source>its rival; by default the mean of all</source>
        <translation>su rival; si no se indica, la media de todos</translation>
    </message>
    <message>
        <source>print why a model answers as it does</source>
        <translation>muestra por qué responde así un modelo</translation>
    </message>
    <message>
        <source>This model does not write text, so there is nothing to generate or sample.</source>
        <translation>Este modelo no escribe texto, así que no hay nada que generar ni muestrear.</translation>
    </message>
    <message>
        <source>%1 more tokens do not fit: after this text, the model has room for %2.</source>
        <translation>No caben %1 tokens más: tras este texto, al modelo le queda sitio para %2.</translation>
    </message>
    <message>
        <source>An answer cannot be empty: give one token.</source>
        <translation>La respuesta no puede estar vacía: indica un token.</translation>
    </message>
    <message>
        <source>An answer must be one token, and “%1” is %2: %3. A space before a word is often part of its token.</source>
        <translation>La respuesta debe ser un solo token, y «%1» tiene %2: %3. El espacio que precede a una palabra suele formar parte de su token.</translation>
    </message>
    <message>
        <source>This model has no token for “%1”.</source>
        <translation>Este modelo no tiene ningún token para «%1».</translation>
    </message>
    <message>
        <source>This model has no class called “%1”.</source>
        <translation>Este modelo no tiene ninguna clase llamada «%1».</translation>
    </message>
    <message>
        <source>“%1” names more than one class: %2.</source>
        <translation>«%1» nombra más de una clase: %2.</translation>
    </message>
    <message>
        <source>The answer and its rival are both “%1”: choose another for one of them.</source>
        <translation>La respuesta y su rival coinciden («%1»): cambia una de las dos.</translation>
    </message>
    <message>
        <source>This model normalises after each head&apos;s output, so no head has a share of its own in the answer. Use ablation or patching.</source>
        <translation>Este modelo normaliza después de la salida de cada cabeza, así que ninguna tiene una parte propia en la respuesta. Usa la ablación o la sustitución.</translation>
    </message>
    <message>
        <source>The encoder&apos;s heads reach the answer only through the decoder, so they have no direct share in it. Use ablation or patching.</source>
        <translation>Las cabezas del codificador solo llegan a la respuesta a través del decodificador, así que no tienen parte directa en ella. Usa la ablación o la sustitución.</translation>
    </message>
    <message>
        <source>Patching needs a model of text and a second sentence, with as many tokens as the first.</source>
        <translation>Para sustituir cabezas hacen falta un modelo de texto y una segunda frase con tantos tokens como la primera.</translation>
    </message>
    <message>
        <source>Patching needs sentences with as many tokens. The first has %1: %2. The second has %3: %4.</source>
        <translation>Para sustituir cabezas, las frases deben tener el mismo número de tokens. La primera tiene %1: %2. La segunda tiene %3: %4.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>towards %1</source>
        <translation>hacia %1</translation>
    </message>
    <message>
        <source>against it</source>
        <translation>en su contra</translation>
    </message>
    <message>
        <source>What changes without each head</source>
        <translation>Qué cambia sin cada cabeza</translation>
    </message>
    <message>
        <source>What changes with each head of the other sentence</source>
        <translation>Qué cambia con cada cabeza de la otra frase</translation>
    </message>
    <message>
        <source>Switch each head off instead</source>
        <translation>Probar a apagar cada cabeza</translation>
    </message>
    <message>
        <source>What it would answer</source>
        <translation>Qué respondería</translation>
    </message>
    <message>
        <source>Explain %1</source>
        <translation>Explicar %1</translation>
    </message>
    <message>
        <source>rival</source>
        <translation>rival</translation>
    </message>
    <message>
        <source>Compare with %1</source>
        <translation>Comparar con %1</translation>
    </message>
    <message>
        <source>What speaks for %1 against %2?</source>
        <translation>¿Qué favorece a %1 frente a %2?</translation>
    </message>
    <message>
        <source>What speaks for %1?</source>
        <translation>¿Qué favorece a %1?</translation>
    </message>
    <message>
        <source>Why %1, and not %2?</source>
        <translation>¿Por qué %1, y no %2?</translation>
    </message>
    <message>
        <source>Why does it answer %1?</source>
        <translation>¿Por qué responde %1?</translation>
    </message>
    <message>
        <source>A map shows where a head looks. This shows what each head does to the answer.</source>
        <translation>Un mapa muestra adónde mira una cabeza. Aquí se ve qué le hace cada una a la respuesta.</translation>
    </message>
    <message>
        <source>The logit of %1 minus that of %4 is {b:%2}.</source>
        <translation>El logit de %1 menos el de %4 es {b:%2}.</translation>
    </message>
    <message>
        <source>The logit of %1 minus the mean logit is {b:%2}.</source>
        <translation>El logit de %1 menos el logit medio es {b:%2}.</translation>
    </message>
    <message>
        <source>If it stopped here</source>
        <translation>Si parara aquí</translation>
    </message>
    <message>
        <source>Only the decoder&apos;s layers give an answer.</source>
        <translation>Solo las capas del decodificador dan una respuesta.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>A rival answer</source>
        <translation>Una respuesta rival</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>Encender %1</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>Apagar %1</translation>
    </message>
    <message>
        <source>· the %1 deciding numbers of %2</source>
        <translation>· los %1 números decisivos de %2</translation>
    </message>
    <message>
        <source>heads %1, MLPs %2, rest %3 = %4</source>
        <translation>cabezas %1; MLP %2; resto %3 = %4</translation>
    </message>
    <message>
        <source>versus</source>
        <translation>frente a</translation>
    </message>
    <message>
        <source>Head %6 of layer %5 is switched off.</source>
        <translation>La cabeza %6 de la capa %5 está apagada.</translation>
    </message>
    <message>
        <source>Head %6 of layer %5 writes {b:%3} straight into that; what it does through later heads is not counted.</source>
        <translation>La cabeza %6 de la capa %5 le aporta directamente {b:%3}, sin contar su efecto a través de otras cabezas.</translation>
    </message>
    <message>
        <source>Without head %6 of layer %5 that changes by {b:%3}, counting what later heads make of it or make up for.</source>
        <translation>Sin la cabeza %6 de la capa %5, ese valor cambia en {b:%3}, incluido el efecto en las capas siguientes.</translation>
    </message>
    <message>
        <source>WORD</source>
        <translation>PALABRA</translation>
    </message>
    <message>
        <source>keep every head, or one, from that word of the text; may be repeated</source>
        <translation>impide que todas las cabezas, o una, miren esa palabra del texto; puede repetirse</translation>
    </message>
    <message>
        <source>--text is the user&apos;s turn, in the model&apos;s chat format</source>
        <translation>--text es el turno del usuario, en el formato de chat del modelo</translation>
    </message>
    <message>
        <source>the text as it is, also in the window</source>
        <translation>el texto tal cual, también en la ventana</translation>
    </message>
    <message>
        <source>hide the first token</source>
        <translation>oculta el primer token</translation>
    </message>
    <message>
        <source>the token that the page of the whole model follows</source>
        <translation>el token que sigue la página del modelo entero</translation>
    </message>
    <message>
        <source>This step cannot follow token %1.</source>
        <translation>Este paso no puede seguir el token %1.</translation>
    </message>
    <message>
        <source>“%1” names nothing that those heads look at. The text&apos;s words are: %2.</source>
        <translation>«%1» no nombra nada que miren esas cabezas. Las palabras del texto son: %2.</translation>
    </message>
    <message>
        <source>--%1 needs a trained model: give one with --model.</source>
        <translation>--%1 necesita un modelo entrenado: indícalo con --model.</translation>
    </message>
    <message>
        <source>The first heads, not ranked</source>
        <translation>Las primeras cabezas, sin ordenar</translation>
    </message>
    <message>
        <source>The heads that do most for %1</source>
        <translation>Las cabezas que más hacen por %1</translation>
    </message>
    <message>
        <source>Measured on this input: %1 of the weight rests on: %2. Besides that: {b:%3}.</source>
        <translation>Medido con esta entrada: el %1 del peso descansa en un punto fijo (%2). Aparte de eso: {b:%3}.</translation>
    </message>
    <message>
        <source>What it wrote before</source>
        <translation>Lo que escribía antes</translation>
    </message>
    <message>
        <source>The stream of %1, after the last block</source>
        <translation>El flujo de %1, tras el último bloque</translation>
    </message>
    <message>
        <source>Its numbers have a mean of μ = {b:%1} and a spread of σ = {b:%2}. The factors γ were learned.</source>
        <translation>Sus números tienen una media μ = {b:%1} y una desviación σ = {b:%2}. Los factores γ son aprendidos.</translation>
    </message>
    <message>
        <source>Its numbers have a root mean square of σ = {b:%2}. The factors γ were learned.</source>
        <translation>Sus números tienen una media cuadrática σ = {b:%2}. Los factores γ son aprendidos.</translation>
    </message>
    <message>
        <source>The final vector of %1</source>
        <translation>El vector final de %1</translation>
    </message>
    <message>
        <source>times the row of each answer</source>
        <translation>por la fila de cada respuesta</translation>
    </message>
    <message>
        <source>times the row of each answer, plus its bias</source>
        <translation>por la fila de cada respuesta, más su sesgo</translation>
    </message>
    <message>
        <source>Logit</source>
        <translation>Logit</translation>
    </message>
    <message>
        <source>and so on, for all %1. The bars start at the mean logit, %2.</source>
        <translation>y así con las %1. Las barras empiezan en el logit medio, %2.</translation>
    </message>
    <message>
        <source>− the largest</source>
        <translation>− el máximo</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>What is left at the top?</source>
        <translation>¿Qué sale del último bloque?</translation>
    </message>
    <message>
        <source>What comes out?</source>
        <translation>¿Qué sale?</translation>
    </message>
    <message>
        <source>The model gives one vector for each token, which now holds its context.</source>
        <translation>El modelo da un vector por token, que ahora lleva su contexto.</translation>
    </message>
    <message>
        <source>How is each answer scored?</source>
        <translation>¿Cómo se puntúa cada respuesta?</translation>
    </message>
    <message>
        <source>Every possible answer has a learned row. Its dot product with the final vector is that answer&apos;s {a:logit}: the more they point the same way, the higher.</source>
        <translation>Cada respuesta posible tiene una fila aprendida. Su producto escalar con el vector final es el {a:logit} de esa respuesta: más alto cuanto más coinciden sus direcciones.</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>¿Qué viene ahora?</translation>
    </message>
    <message>
        <source>What does it answer?</source>
        <translation>¿Qué responde?</translation>
    </message>
    <message>
        <source>The same softmax as in attention turns the logits into probabilities that add up to 1.</source>
        <translation>El mismo softmax de la atención convierte los logits en probabilidades que suman 1.</translation>
    </message>
    <message>
        <source>These classes are not rivals: a sigmoid turns each logit into a probability of its own.</source>
        <translation>Estas clases no compiten: una sigmoide convierte cada logit en su propia probabilidad.</translation>
    </message>
    <message>
        <source>After %3, the likeliest is %1, with {a:%2}.</source>
        <translation>Tras %3, lo más probable es %1, con un {a:%2}.</translation>
    </message>
    <message>
        <source>The likeliest is %1, with {a:%2}.</source>
        <translation>Lo más probable es %1, con un {a:%2}.</translation>
    </message>
    <message>
        <source>This method does not apply here.</source>
        <translation>Este método no se aplica aquí.</translation>
    </message>
    <message>
        <source>Go on measuring</source>
        <translation>Seguir midiendo</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>¿Por qué %1?</translation>
    </message>
    <message>
        <source>the largest</source>
        <translation>el mayor</translation>
    </message>
    <message>
        <source>Chance of being drawn</source>
        <translation>Probabilidad de salir</translation>
    </message>
    <message>
        <source>out</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Escribir %1</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>El sorteo</translation>
    </message>
    <message>
        <source>Click a row to choose the token yourself.</source>
        <translation>Haz clic en una fila para elegirlo tú.</translation>
    </message>
    <message>
        <source>Click a token that it wrote to ask why.</source>
        <translation>Haz clic en un token generado para preguntar por qué.</translation>
    </message>
    <message>
        <source>A model writes one token at a time, and reads all that it has written to choose the next.</source>
        <translation>Un modelo escribe de token en token, y lee todo lo que lleva escrito para elegir el siguiente.</translation>
    </message>
    <message>
        <source>Only %2 is left, so nothing is up to chance.</source>
        <translation>Solo queda %2: no hay nada que sortear.</translation>
    </message>
    <message>
        <source>Among %4 tokens, the random number %1 falls on {b:%2}, which had {a:%3}.</source>
        <translation>Entre %4 tokens, el número al azar %1 cae en {b:%2}, que tenía un {a:%3}.</translation>
    </message>
    <message>
        <source>How is the next token chosen?</source>
        <translation>¿Cómo se elige el siguiente token?</translation>
    </message>
    <message>
        <source>The model has written its end token: it has finished.</source>
        <translation>El modelo ha escrito su token de fin: ha terminado.</translation>
    </message>
    <message>
        <source>The context is full: this model reads at most %1 tokens.</source>
        <translation>El contexto está lleno: este modelo lee como mucho %1 tokens.</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloquear</translation>
    </message>
    <message>
        <source>From %1, it looks at</source>
        <translation>Desde %1, mira a</translation>
    </message>
    <message>
        <source>× size of its Value</source>
        <translation>× tamaño de su Value</translation>
    </message>
    <message>
        <source>Share of what it takes</source>
        <translation>Parte que aporta</translation>
    </message>
    <message>
        <source>Push towards %1</source>
        <translation>Empuje hacia %1</translation>
    </message>
    <message>
        <source>all tokens: %1</source>
        <translation>todos los tokens: %1</translation>
    </message>
    <message>
        <source>It is switched off, so it writes nothing.</source>
        <translation>Está apagada, así que no escribe nada.</translation>
    </message>
    <message>
        <source>What this head writes is changed again before it reaches the answer, so it cannot be read as words.</source>
        <translation>Lo que escribe esta cabeza se transforma otra vez antes de llegar a la respuesta, así que no se puede leer como palabras.</translation>
    </message>
    <message>
        <source>It writes in favour of</source>
        <translation>Escribe a favor de</translation>
    </message>
    <message>
        <source>and against</source>
        <translation>y en contra de</translation>
    </message>
    <message>
        <source>A {a:weight} says how much is asked of a token, and its {v:Value} how much there is to give.</source>
        <translation>El {a:peso} dice cuánto se le pide a un token, y su {v:Value}, cuánto tiene para dar.</translation>
    </message>
    <message>
        <source>What you wrote</source>
        <translation>Lo que escribiste</translation>
    </message>
    <message>
        <source>What the encoder reads</source>
        <translation>Lo que lee el codificador</translation>
    </message>
    <message>
        <source>What the model reads</source>
        <translation>Lo que lee el modelo</translation>
    </message>
    <message>
        <source>added by the chat format</source>
        <translation>añadido por el formato de chat</translation>
    </message>
    <message>
        <source>written by the model</source>
        <translation>escrito por el modelo</translation>
    </message>
    <message>
        <source>What the decoder reads, one token after another</source>
        <translation>Lo que lee el decodificador, token tras token</translation>
    </message>
    <message>
        <source>The picture is cut into patches, and each is a token. One more, %3, gathers the answer: we follow it up the model.</source>
        <translation>La imagen se corta en parches, y cada uno es un token. Uno más, %3, reúne la respuesta: lo seguiremos a través del modelo.</translation>
    </message>
    <message>
        <source>A chat model expects a conversation. Your text is wrapped as the user&apos;s turn, and the last tokens open the model&apos;s reply: %1 tokens in all.</source>
        <translation>Un modelo de chat espera una conversación. Tu texto va envuelto como turno del usuario, y los últimos tokens abren la respuesta del modelo: %1 tokens en total.</translation>
    </message>
    <message>
        <source>How does a picture become tokens?</source>
        <translation>¿Cómo se convierte una imagen en tokens?</translation>
    </message>
    <message>
        <source>How does text become tokens?</source>
        <translation>¿Cómo se convierte el texto en tokens?</translation>
    </message>
    <message>
        <source>Each patch&apos;s pixels become a row of %1 numbers, its embedding.</source>
        <translation>Los píxeles de cada parche se convierten en una fila de %1 números: su embedding.</translation>
    </message>
    <message>
        <source>Each token&apos;s number picks a row of %1 numbers from a table: its embedding.</source>
        <translation>El número de cada token elige en una tabla una fila de %1 números: su embedding.</translation>
    </message>
    <message>
        <source>How does a token become a vector?</source>
        <translation>¿Cómo se convierte un token en un vector?</translation>
    </message>
    <message>
        <source>A row for its position is added. That starts the {b:residual stream}, which every block will add to.</source>
        <translation>Se le suma la fila de su posición. Así empieza el {b:flujo residual}, al que irá sumando cada bloque.</translation>
    </message>
    <message>
        <source>That starts the {b:residual stream}. This model tells positions later, inside attention.</source>
        <translation>Así empieza el {b:flujo residual}. Este modelo tiene en cuenta la posición después, dentro de la atención.</translation>
    </message>
    <message>
        <source>Click a word to block it for every head</source>
        <translation>Haz clic en una palabra para que ninguna cabeza la mire</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>The probability of each token in its place, in %</source>
        <translation>La probabilidad de cada token en su sitio, en %</translation>
    </message>
    <message>
        <source>Click heads to switch them off</source>
        <translation>Haz clic en las cabezas para apagarlas</translation>
    </message>
    <message>
        <source>Each head&apos;s part, with all of them on</source>
        <translation>La parte de cada cabeza, con todas encendidas</translation>
    </message>
    <message>
        <source>What if we take something away?</source>
        <translation>¿Y si le quitamos algo?</translation>
    </message>
    <message>
        <source>The way to test an explanation is to break what it blames. The grid is of the intact model, and stays as it is.</source>
        <translation>Para poner a prueba una explicación, quita lo que señala. La cuadrícula es la del modelo intacto, y no cambia.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to {a:%3}.</source>
        <translation>%1 pasa del %2 al {a:%3}.</translation>
    </message>
    <message>
        <source>Other heads may make up for what is missing, so the change need not be the sum of the squares.</source>
        <translation>Otras cabezas pueden suplir lo que falta, así que el cambio no tiene por qué ser la suma de las casillas.</translation>
    </message>
    <message>
        <source>The probability of %1</source>
        <translation>La probabilidad de %1</translation>
    </message>
    <message>
        <source>The likeliest answers after each layer</source>
        <translation>Las respuestas más probables tras cada capa</translation>
    </message>
    <message>
        <source>%1 is never the favourite.</source>
        <translation>%1 nunca es la favorita.</translation>
    </message>
    <message>
        <source>%1 first leads after layer {b:%2}, with {a:%3}.</source>
        <translation>%1 pasa a ser la favorita tras la capa {b:%2}, con un {a:%3}.</translation>
    </message>
    <message>
        <source>What would it say so far?</source>
        <translation>¿Qué diría hasta aquí?</translation>
    </message>
    <message>
        <source>Each layer&apos;s stream is read as if it were the last: the logit lens.</source>
        <translation>El flujo de cada capa se lee como si fuera el último: es la lente de logits.</translation>
    </message>
    <message>
        <source>Early layers are not made to be read so.</source>
        <translation>Las primeras capas no están hechas para leerse así.</translation>
    </message>
    <message>
        <source>Every position guesses the token after it. Above each, its favourite after each layer: {a:coloured} if the text goes on so, and darker the surer it is.</source>
        <translation>Cada posición adivina el token que la sigue. Encima, su favorito tras cada capa: {a:en color} si el texto sigue así, y más oscuro cuanto más seguro.</translation>
    </message>
    <message>
        <source>Above each position, its favourite after each layer: {a:coloured} if the text has it there, and darker the surer it is.</source>
        <translation>Sobre cada posición, su favorito tras cada capa: {a:en color} si es el que tiene el texto, y más oscuro cuanto más seguro.</translation>
    </message>
    <message>
        <source>This page needs a whole trained model. Try a small one, or choose a real one under “Weights”.</source>
        <translation>Esta página necesita un modelo entrenado entero. Prueba uno pequeño, o elige uno real en «Pesos».</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>Embeddings</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>Normalizar</translation>
    </message>
    <message>
        <source>Logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <translation>Capa a capa</translation>
    </message>
    <message>
        <source>Intervene</source>
        <translation>Intervenir</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Attention is one part of a transformer. Here is all of it, from the text to the next word.</source>
        <translation>La atención es una parte del transformer. Aquí está entero, del texto a la palabra siguiente.</translation>
    </message>
    <message>
        <source>Its heads</source>
        <translation>Sus cabezas</translation>
    </message>
    <message>
        <source>Its %1 neurons: %2 are above zero</source>
        <translation>Sus %1 neuronas: %2 están por encima de cero</translation>
    </message>
    <message>
        <source>favours</source>
        <translation>favorece</translation>
    </message>
    <message>
        <source>would say</source>
        <translation>diría</translation>
    </message>
    <message>
        <source>The stream of %1 so far</source>
        <translation>El flujo de %1 hasta aquí</translation>
    </message>
    <message>
        <source>What the MLP adds</source>
        <translation>Lo que suma el MLP</translation>
    </message>
    <message>
        <source>What the heads add</source>
        <translation>Lo que suman las cabezas</translation>
    </message>
    <message>
        <source>Their sum, normalised</source>
        <translation>Su suma, normalizada</translation>
    </message>
    <message>
        <source>The stream now</source>
        <translation>El flujo ahora</translation>
    </message>
    <message>
        <source>The {v:MLP} works on %1 alone, without looking at other tokens, and adds its result to the stream.</source>
        <translation>El {v:MLP} trabaja con %1 a solas, sin mirar a otros tokens, y suma su resultado al flujo.</translation>
    </message>
    <message>
        <source>The bridge: from %1, the {a:heads} look at what the encoder made of the text, and add what they find.</source>
        <translation>El puente: desde %1, las {a:cabezas} miran lo que el codificador sacó del texto, y suman lo que encuentran.</translation>
    </message>
    <message>
        <source>From %1, the {a:heads} look at other tokens, and add what they find to its stream.</source>
        <translation>Desde %1, las {a:cabezas} miran a otros tokens y suman a su flujo lo que encuentran.</translation>
    </message>
    <message>
        <source>The favourite is still %2: from %3 to {b:%4}.</source>
        <translation>La favorita sigue siendo %2: del %3 al {b:%4}.</translation>
    </message>
    <message>
        <source>The favourite changes from %1 to {b:%2}.</source>
        <translation>La favorita pasa de %1 a {b:%2}.</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>Capa %1 de %2</translation>
    </message>
    <message>
        <source>%1 · %2: it adds %3 of the stream&apos;s length</source>
        <translation>%1 · %2: suma un %3 de la longitud del flujo</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Final norm</source>
        <translation>Normalización final</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>So far, it would say</source>
        <translation>Hasta aquí, diría</translation>
    </message>
    <message>
        <source>and writes against</source>
        <translation>y escribe en contra de</translation>
    </message>
    <message>
        <source>and writes in favour of</source>
        <translation>y escribe a favor de</translation>
    </message>
    <message>
        <source>How far each head pushes (layers up, heads across)</source>
        <translation>Cuánto empuja cada cabeza (una fila por capa)</translation>
    </message>
    <message>
        <source>If head %6 of layer %5 acts as in the other sentence, that changes by {b:%3}: only what differs between the two shows.</source>
        <translation>Si la cabeza %6 de la capa %5 actúa como en la otra frase, eso cambia en {b:%3}: solo se nota lo que distingue a las dos.</translation>
    </message>
    <message>
        <source>This word has been blocked, so it gets no weight.</source>
        <translation>Esta palabra está bloqueada, así que no recibe peso.</translation>
    </message>
    <message>
        <source>Read as words, the row of %1 would say</source>
        <translation>Leída como palabras, la fila de %1 diría</translation>
    </message>
    <message>
        <source>The mix for %1 favours</source>
        <translation>La mezcla de %1 favorece</translation>
    </message>
    <message>
        <source>The output for %1 favours</source>
        <translation>La salida de %1 favorece</translation>
    </message>
    <message>
        <source>and opposes</source>
        <translation>y se opone a</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>switched off: {b:%1}</source>
        <translation>apagadas: {b:%1}</translation>
    </message>
    <message>
        <source>blocked: {b:%1}</source>
        <translation>bloqueadas: {b:%1}</translation>
    </message>
    <message>
        <source>generated tokens: %1</source>
        <translation>tokens generados: %1</translation>
    </message>
    <message>
        <source>This model was not trained to chat: it has no chat format.</source>
        <translation>Este modelo no se entrenó para conversar: no tiene formato de chat.</translation>
    </message>
    <message>
        <source>Miradas does not know this model&apos;s chat format. Write the turn into the text, with its special tokens.</source>
        <translation>Miradas no conoce el formato de chat de este modelo. Escribe el turno en el texto, con sus tokens especiales.</translation>
    </message>
    <message>
        <source>By direct attribution</source>
        <translation>Por aporte directo</translation>
    </message>
    <message>
        <source>By ablation</source>
        <translation>Por ablación</translation>
    </message>
    <message>
        <source>By patching</source>
        <translation>Por sustitución</translation>
    </message>
    <message>
        <source>Weighted by Value</source>
        <translation>Ponderado por Value</translation>
    </message>
    <message>
        <source>Switch off the best</source>
        <translation>Apagar las que más ayudan</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Every position</source>
        <translation>Todas las posiciones</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>Otra respuesta</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Keep writing</source>
        <translation>Sin parar</translation>
    </message>
    <message>
        <source>Draw a token</source>
        <translation>Sacar un token</translation>
    </message>
    <message>
        <source>Chat format</source>
        <translation>Formato de chat</translation>
    </message>
    <message>
        <source>Miradas does not know this model&apos;s chat format, and gives it your text as it is.</source>
        <translation>Miradas no conoce el formato de chat de este modelo, y le da tu texto tal cual.</translation>
    </message>
    <message>
        <source>Unblock all words</source>
        <translation>Desbloquear las palabras</translation>
    </message>
    <message>
        <source>Delete what it wrote</source>
        <translation>Borrar lo que escribió</translation>
    </message>
    <message>
        <source>Its heads, and from whom each takes most for %1</source>
        <translation>De qué token toma más cada cabeza, para %1</translation>
    </message>
    <message>
        <source>No first token</source>
        <translation>Sin primer token</translation>
    </message>
    <message>
        <source>Without these heads, %1 falls most</source>
        <translation>Sin estas cabezas, %1 baja más</translation>
    </message>
    <message>
        <source>With these heads swapped, %1 falls most</source>
        <translation>Al sustituir estas cabezas, %1 baja más</translation>
    </message>
    <message>
        <source>The hidden tokens gave %1</source>
        <translation>Los tokens ocultos aportaron el %1</translation>
    </message>
    <message>
        <source>Each weight is multiplied by the size of what that {v:Value} hands over, and each row is shared out again. %1 takes {a:%3} from %2.</source>
        <translation>Cada peso se multiplica por el tamaño de lo que entrega ese {v:Value}, y cada fila se reparte de nuevo. %1 toma un {a:%3} de %2.</translation>
    </message>
    <message>
        <source>Normalised, and rescaled</source>
        <translation>Normalizado y reescalado</translation>
    </message>
    <message>
        <source>Every block has added to the stream. A last norm divides its size away, so that only its direction counts, and then rescales each number by a learned factor.</source>
        <translation>Cada bloque ha sumado algo al flujo. Una última normalización le quita el tamaño, para que solo cuente su dirección, y luego reescala cada número con un factor aprendido.</translation>
    </message>
    <message>
        <source>helps: without it, %1 falls</source>
        <translation>ayuda: sin ella, %1 baja</translation>
    </message>
    <message>
        <source>hinders</source>
        <translation>estorba</translation>
    </message>
    <message>
        <source>helps: swapped, %1 falls</source>
        <translation>ayuda: al sustituirla, %1 baja</translation>
    </message>
    <message>
        <source>of the top %1</source>
        <translation>entre %1</translation>
    </message>
    <message>
        <source>of all</source>
        <translation>entre todos</translation>
    </message>
    <message>
        <source>running sum</source>
        <translation>acumulada</translation>
    </message>
    <message>
        <source>Top-p stops once the running sum reaches %1.</source>
        <translation>Top-p corta cuando la acumulada llega al %1.</translation>
    </message>
    <message>
        <source>%1 gets {a:%2} of the weight but gives only {v:%3}; %4 gives most.</source>
        <translation>%1 recibe un {a:%2} del peso, pero solo aporta un {v:%3}; el que más aporta es %4.</translation>
    </message>
    <message>
        <source>%4 gives most: {v:%5}.</source>
        <translation>El que más aporta es %4: un {v:%5}.</translation>
    </message>
    <message>
        <source>The text is cut into %1 tokens (a · marks a piece of a word), each with its number in a vocabulary of %2.</source>
        <translation>El texto se corta en %1 tokens (un · marca un trozo de palabra), cada uno con su número en un vocabulario de %2.</translation>
    </message>
    <message>
        <source>The probability of each token after those before it, in %</source>
        <translation>La probabilidad de cada token, dados los anteriores, en %</translation>
    </message>
    <message>
        <source>What changes most is %1: from %2 to {a:%3}.</source>
        <translation>Lo que más cambia es %1: del %2 al {a:%3}.</translation>
    </message>
    <message>
        <source>We follow %1 because the decoder will consult it most.</source>
        <translation>Seguimos a %1 porque es la que más consultará el decodificador.</translation>
    </message>
    <message>
        <source>Direct attribution</source>
        <translation>Aporte directo</translation>
    </message>
    <message>
        <source>Ablation</source>
        <translation>Ablación</translation>
    </message>
    <message>
        <source>Patching</source>
        <translation>Sustitución</translation>
    </message>
    <message>
        <source>Here, --position is for a model that tags each token.</source>
        <translation>Aquí, --position es para un modelo que etiqueta cada token.</translation>
    </message>
    <message>
        <source>a second text, which a model reads along with --text</source>
        <translation>un segundo texto, que el modelo lee junto con --text</translation>
    </message>
    <message>
        <source>This model finds an answer in a passage. Write a question as the sentence, and the passage in the second field.</source>
        <translation>Este modelo busca una respuesta en un pasaje. Escribe una pregunta como frase, y el pasaje en el segundo campo.</translation>
    </message>
    <message>
        <source>See its answer</source>
        <translation>Ver su respuesta</translation>
    </message>
    <message>
        <source>This model does not choose among words or classes.</source>
        <translation>Este modelo no elige entre palabras ni entre clases.</translation>
    </message>
    <message>
        <source>The text&apos;s class</source>
        <translation>La clase del texto</translation>
    </message>
    <message>
        <source>Its score</source>
        <translation>Su puntuación</translation>
    </message>
    <message>
        <source>A tag for each token</source>
        <translation>Una etiqueta para cada token</translation>
    </message>
    <message>
        <source>The answer, in the passage</source>
        <translation>La respuesta, en el pasaje</translation>
    </message>
    <message>
        <source>%1 through a sigmoid</source>
        <translation>%1 tras una sigmoide</translation>
    </message>
    <message>
        <source>The model has one output. In a search model, the higher it is, the better the second text answers the first.</source>
        <translation>El modelo tiene una sola salida. En un modelo de búsqueda, cuanto más alta, mejor responde el segundo texto al primero.</translation>
    </message>
    <message>
        <source>The first %1 tokens of %2.</source>
        <translation>Los primeros %1 tokens de %2.</translation>
    </message>
    <message>
        <source>Where a tag has changed, the earlier one is under it.</source>
        <translation>Donde una etiqueta ha cambiado, la anterior está debajo.</translation>
    </message>
    <message>
        <source>The final vector of %1, after one more layer</source>
        <translation>El vector final de %1, tras una capa más</translation>
    </message>
    <message>
        <source>The bars start at the mean logit, %1.</source>
        <translation>Las barras empiezan en el logit medio, %1.</translation>
    </message>
    <message>
        <source>%3 gathers the answer: we follow it up the model.</source>
        <translation>%3 reúne la respuesta: lo seguimos modelo arriba.</translation>
    </message>
    <message>
        <source>The probability of each token&apos;s tag, in %</source>
        <translation>La probabilidad de la etiqueta de cada token, en %</translation>
    </message>
    <message>
        <source>Telling a good review from a bad one, and which heads decide.</source>
        <translation>Distinguir una reseña buena de una mala, y ver qué cabezas lo deciden.</translation>
    </message>
    <message>
        <source>Tagging the names of people, places and organisations.</source>
        <translation>Etiquetar nombres de personas, lugares y organizaciones.</translation>
    </message>
    <message>
        <source>Finding the answer to a question in a passage.</source>
        <translation>Encontrar en un pasaje la respuesta a una pregunta.</translation>
    </message>
    <message>
        <source>Attention between two texts: how well a passage answers a search.</source>
        <translation>La atención entre dos textos: cuánto responde un pasaje a una búsqueda.</translation>
    </message>
    <message>
        <source>“%1” is a LoRA adapter, not a whole model. Merge it into its base model with PEFT&apos;s merge_and_unload(), save that with its tokenizer, and open the new folder.</source>
        <translation>«%1» es un adaptador LoRA, no un modelo completo. Fusiónalo con su modelo base mediante merge_and_unload() de PEFT, guarda el resultado con su tokenizador y abre la nueva carpeta.</translation>
    </message>
    <message>
        <source>A turn of a chat is one text. Remove the second text, or the chat format.</source>
        <translation>Un turno de chat es un solo texto. Quita el segundo texto o el formato de chat.</translation>
    </message>
    <message>
        <source>This model finds an answer in a passage. Give the question as the text, and the passage with --pair.</source>
        <translation>Este modelo busca una respuesta en un pasaje. Da la pregunta como texto, y el pasaje con --pair.</translation>
    </message>
    <message>
        <source>A pair of texts</source>
        <translation>Un par de textos</translation>
    </message>
    <message>
        <source>Passage (B)</source>
        <translation>Pasaje (B)</translation>
    </message>
    <message>
        <source>Second text (B)</source>
        <translation>Segundo texto (B)</translation>
    </message>
    <message>
        <source>The model reads it along with the sentence above</source>
        <translation>El modelo lo lee junto con la frase de arriba</translation>
    </message>
    <message>
        <source>Its score is {b:%2}.</source>
        <translation>Su puntuación es {b:%2}.</translation>
    </message>
    <message>
        <source>labels for an array of attention weights, one a line</source>
        <translation>etiquetas para un arreglo de pesos de atención, una por línea</translation>
    </message>
    <message>
        <source>those of its rows, where they differ</source>
        <translation>las de sus filas, si son otras</translation>
    </message>
    <message>
        <source>what its axes are, as in batch,head,query,key</source>
        <translation>qué son sus ejes, como en batch,head,query,key</translation>
    </message>
    <message>
        <source>--tokens, --query-tokens and --array-axes go with a file of attention weights.</source>
        <translation>--tokens, --query-tokens y --array-axes van con un archivo de pesos de atención.</translation>
    </message>
    <message>
        <source>“%1” holds no attention maps, which are arrays of floats of one shape. It has: %2. To open a model, choose its folder.</source>
        <translation>«%1» no contiene mapas de atención, que son arreglos de decimales de una misma forma. Contiene: %2. Para abrir un modelo, elige su carpeta.</translation>
    </message>
    <message>
        <source>“%1” has the shape %2. Attention has two to five axes that end in queries and keys, with at most 256 layers, 256 heads and 2,048 tokens.</source>
        <translation>«%1» tiene la forma %2. La atención tiene de dos a cinco ejes que acaban en queries y keys, con un máximo de 256 capas, 256 cabezas y 2048 tokens.</translation>
    </message>
    <message>
        <source>“%1” has the shape %2. Name each axis once: any of layer, batch and head, and then query and key.</source>
        <translation>«%1» tiene la forma %2. Nombra cada eje una vez: los que haya de layer, batch y head, y después query y key.</translation>
    </message>
    <message>
        <source>“%1”, of shape %2, has numbers that are no attention weights. Save them after the softmax, when they go from 0 to 1.</source>
        <translation>«%1», de forma %2, tiene números que no son pesos de atención. Guárdalos después del softmax, cuando van de 0 a 1.</translation>
    </message>
    <message>
        <source>Labels: %1. Tokens in the map: %2. Give a label for each, special ones too.</source>
        <translation>Etiquetas: %1. Tokens en el mapa: %2. Da una etiqueta para cada uno, también para los especiales.</translation>
    </message>
    <message>
        <source>%1 tokens are no square of patches, with or without a few special ones before it.</source>
        <translation>%1 tokens no forman un cuadrado de parches, ni con unos pocos especiales delante.</translation>
    </message>
    <message>
        <source>“%1” is a pickle file, which can run code and is never opened. Convert it in Python: %2</source>
        <translation>«%1» es un archivo pickle, que puede ejecutar código y nunca se abre. Conviértelo en Python: %2</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>capas</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>lote</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leído como</translation>
    </message>
    <message>
        <source>What the array&apos;s axes are</source>
        <translation>Qué son los ejes del arreglo</translation>
    </message>
    <message>
        <source>Which item of the batch</source>
        <translation>Qué elemento del lote</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Elemento %1</translation>
    </message>
    <message>
        <source>Paste the tokens</source>
        <translation>Pega los tokens</translation>
    </message>
    <message>
        <source>Those of the rows</source>
        <translation>Los de las filas</translation>
    </message>
    <message>
        <source>“%1” holds an encoder-decoder&apos;s maps, with their own tokens and axes.</source>
        <translation>«%1» contiene los mapas de un codificador-decodificador, con sus propios tokens y ejes.</translation>
    </message>
    <message>
        <source>a sound for a speech model, or “sample”</source>
        <translation>un sonido para un modelo de voz, o «sample»</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CÓDIGO</translation>
    </message>
    <message>
        <source>its language, such as es; by default the model tells</source>
        <translation>su idioma, como es; por defecto lo reconoce el modelo</translation>
    </message>
    <message>
        <source>normalise each head&apos;s Q and K</source>
        <translation>normaliza Q y K en cada cabeza</translation>
    </message>
    <message>
        <source>keep the scaled scores within ±N</source>
        <translation>mantiene las puntuaciones escaladas entre ±N</translation>
    </message>
    <message>
        <source>those heads side by side, on one scale</source>
        <translation>esas cabezas, una junto a otra y con la misma escala</translation>
    </message>
    <message>
        <source>that part of the Heads tab alone</source>
        <translation>solo esa parte de la pestaña Cabezas</translation>
    </message>
    <message>
        <source>the token whose row the lines, arcs, text or picture show</source>
        <translation>el token cuya fila muestran las líneas, los arcos, el texto o la imagen</translation>
    </message>
    <message>
        <source>the figure without titles, hints and footers</source>
        <translation>la figura sin títulos, indicaciones ni pies</translation>
    </message>
    <message>
        <source>the printed width, with no text under 7 pt</source>
        <translation>el ancho impreso, sin letra menor de 7 pt</translation>
    </message>
    <message>
        <source>number the figure&apos;s layers and heads from 0</source>
        <translation>numera desde 0 las capas y cabezas de la figura</translation>
    </message>
    <message>
        <source>A sound needs a speech model, as in --model whisper-base.</source>
        <translation>Un sonido necesita un modelo de voz, como --model whisper-base.</translation>
    </message>
    <message>
        <source>Use “miradas models list”, “miradas models get NAME” or “miradas models delete NAME”.</source>
        <translation>Usa «miradas models list», «miradas models get NOMBRE» o «miradas models delete NOMBRE».</translation>
    </message>
    <message>
        <source>--width needs a length from %1 to %2 mm, as in 85mm, 8.5cm or 3.25in, not “%3”.</source>
        <translation>--width necesita una longitud de %1 a %2 mm, como 85mm, 8.5cm o 3.25in, y no «%3».</translation>
    </message>
    <message>
        <source>--%1 goes with a figure: PNG, SVG or PDF.</source>
        <translation>--%1 se usa con una figura: PNG, SVG o PDF.</translation>
    </message>
    <message>
        <source>The picture is cut into patches, named row:column, and each is a token of %2 numbers.</source>
        <translation>La imagen se corta en parches, llamados fila:columna, y cada uno es un token de %2 números.</translation>
    </message>
    <message>
        <source>The sound is cut into frames of 20 ms, named by when they start, and each is a token of %2 numbers. We follow %1.</source>
        <translation>El sonido se corta en tramos de 20 ms, nombrados por su comienzo, y cada uno es un token de %2 números. Seguimos a %1.</translation>
    </message>
    <message>
        <source>%1 arrives as %2 numbers, which already hold what earlier attention gathered.</source>
        <translation>%1 llega como %2 números, que ya contienen lo que recogió la atención anterior.</translation>
    </message>
    <message>
        <source>Each word is a row of features, the same in every sentence; −1 is masculine, or singular. So far %1 knows nothing of its neighbours.</source>
        <translation>Cada palabra es una fila de rasgos, igual en todas las frases; −1 es masculino o singular. De momento, %1 no sabe nada de sus vecinas.</translation>
    </message>
    <message>
        <source>A model can only compute, so %1 becomes %2 numbers. So far they say nothing of the rest of the sentence.</source>
        <translation>Un modelo solo sabe calcular, así que %1 se convierte en %2 números. Aún no dicen nada del resto de la frase.</translation>
    </message>
    <message>
        <source>Click any word to follow it.</source>
        <translation>Haz clic en cualquier palabra para seguirla.</translation>
    </message>
    <message>
        <source>Click any token to follow it.</source>
        <translation>Haz clic en cualquier token para seguirlo.</translation>
    </message>
    <message>
        <source>Why bring the Query and the Key of %1 to one size?</source>
        <translation>¿Por qué igualar el tamaño de la Query y la Key de %1?</translation>
    </message>
    <message>
        <source>Why put a ceiling on the scores of %1?</source>
        <translation>¿Por qué poner un tope a las puntuaciones de %1?</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>tras la norma</translation>
    </message>
    <message>
        <source>The heads that follow the sound best</source>
        <translation>Las cabezas que mejor siguen el sonido</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>A trained model&apos;s axes have no names, but two words or sentences span a plane in which a word can be watched.</source>
        <translation>Los ejes de un modelo entrenado no tienen nombre, pero dos palabras o frases forman un plano en el que observar a una palabra.</translation>
    </message>
    <message>
        <source>Click a word under the figure to follow it.</source>
        <translation>Haz clic en una palabra bajo la figura para seguirla.</translation>
    </message>
    <message>
        <source>Brighter where %1 looks</source>
        <translation>Más claro donde mira %1</translation>
    </message>
    <message>
        <source>above: the sound · below: when each row listens</source>
        <translation>arriba: el sonido · abajo: cuándo escucha cada fila</translation>
    </message>
    <message>
        <source>To write %1, the model listens most at {b:%2}. The silent padding, not drawn, takes %3.</source>
        <translation>Para escribir %1, el modelo escucha sobre todo a los {b:%2}. El silencio de relleno, que no se dibuja, se lleva el %3.</translation>
    </message>
    <message>
        <source>The frame %1 listens most at {b:%2}. The silent padding, not drawn, takes %3.</source>
        <translation>El tramo %1 escucha sobre todo a los {b:%2}. El silencio de relleno, que no se dibuja, se lleva el %3.</translation>
    </message>
    <message>
        <source>Alignment: {a:%1} of this head&apos;s weight follows the words in order.</source>
        <translation>Alineación: el {a:%1} del peso de esta cabeza sigue las palabras en orden.</translation>
    </message>
    <message>
        <source>times the row of each answer, capped within ±%1</source>
        <translation>por la fila de cada respuesta, con un tope de ±%1</translation>
    </message>
    <message>
        <source>The sound becomes a spectrogram, which is padded with silence and cut into %1 frames of 20 ms. The decoder&apos;s first tokens ask for a transcript in that language.</source>
        <translation>El sonido se convierte en un espectrograma, que se rellena con silencio y se corta en %1 tramos de 20 ms. Los primeros tokens del decodificador piden una transcripción en ese idioma.</translation>
    </message>
    <message>
        <source>This model comes with a chat format that Miradas does not know. It gets your text as it is, in %1 tokens, and continues it.</source>
        <translation>Este modelo trae un formato de chat que Miradas no conoce. Recibe tu texto tal cual, en %1 tokens, y lo continúa.</translation>
    </message>
    <message>
        <source>We will follow %3 through the model.</source>
        <translation>Seguiremos a %3 a través del modelo.</translation>
    </message>
    <message>
        <source>Click another to change.</source>
        <translation>Haz clic en otro para cambiar.</translation>
    </message>
    <message>
        <source>How does a sound become tokens?</source>
        <translation>¿Cómo se convierte un sonido en tokens?</translation>
    </message>
    <message>
        <source>Two convolutions turn each frame into a row of %1 numbers, its embedding.</source>
        <translation>Dos convoluciones convierten cada tramo en una fila de %1 números, su embedding.</translation>
    </message>
    <message>
        <source>This model also normalises that output (LN) before adding it.</source>
        <translation>Este modelo además normaliza esa salida (LN) antes de sumarla.</translation>
    </message>
    <message>
        <source>This model first multiplies each of its columns by a learned factor, λ.</source>
        <translation>Antes, este modelo multiplica cada columna por un factor aprendido, λ.</translation>
    </message>
    <message>
        <source>The tokens are projected, each head weighs and mixes its own slice, and {o:W_O} joins the results. These are the real numbers.</source>
        <translation>Los tokens se proyectan, cada cabeza pondera y mezcla su parte, y {o:W_O} junta los resultados. Son los números del cálculo.</translation>
    </message>
    <message>
        <source>Click any part to go to its step.</source>
        <translation>Haz clic en cualquier pieza para ir a su paso.</translation>
    </message>
    <message>
        <source>scaled score</source>
        <translation>puntuación escalada</translation>
    </message>
    <message>
        <source>capped score</source>
        <translation>puntuación con tope</translation>
    </message>
    <message>
        <source>Why bring Queries and Keys to one size?</source>
        <translation>¿Por qué igualar el tamaño de Queries y Keys?</translation>
    </message>
    <message>
        <source>A long {q:Query} or {k:Key} would win by its length alone. So each is divided by its root mean square, {q:%2} for %1, and its direction decides.</source>
        <translation>Una {q:Query} o una {k:Key} larga ganaría solo por su longitud. Por eso cada una se divide entre su media cuadrática, {q:%2} para %1, y lo que decide es su dirección.</translation>
    </message>
    <message>
        <source>Learned factors γ then rescale each column.</source>
        <translation>Después, unos factores aprendidos γ reescalan cada columna.</translation>
    </message>
    <message>
        <source>Here every factor γ is 1.</source>
        <translation>Aquí todos los factores γ valen 1.</translation>
    </message>
    <message>
        <source>Why put a ceiling on the scores?</source>
        <translation>¿Por qué poner un tope a las puntuaciones?</translation>
    </message>
    <message>
        <source>One huge score would take all the weight. Soft-capping leaves small scores almost as they are, and bends large ones so that none passes ±%1: {a:%2} becomes {a:%3}.</source>
        <translation>Una puntuación enorme se llevaría todo el peso. El tope suave (soft-capping) casi no toca las pequeñas y curva las grandes para que ninguna pase de ±%1: {a:%2} queda en {a:%3}.</translation>
    </message>
    <message>
        <source>capped scores</source>
        <translation>puntuaciones con tope</translation>
    </message>
    <message>
        <source>A sliding window: each token sees itself and up to %1 before it.</source>
        <translation>Una ventana deslizante: cada token se ve a sí mismo y hasta %1 anteriores.</translation>
    </message>
    <message>
        <source>QK norm</source>
        <translation>Norma QK</translation>
    </message>
    <message>
        <source>Capping</source>
        <translation>Tope</translation>
    </message>
    <message>
        <source>counted from 0</source>
        <translation>numerado desde 0</translation>
    </message>
    <message>
        <source>Q and K normalised</source>
        <translation>Q y K normalizadas</translation>
    </message>
    <message>
        <source>scores capped at %1</source>
        <translation>puntuaciones con tope %1</translation>
    </message>
    <message>
        <source>Writing the next word</source>
        <translation>Escribir la siguiente palabra</translation>
    </message>
    <message>
        <source>A word in its context</source>
        <translation>Una palabra en su contexto</translation>
    </message>
    <message>
        <source>Translating and summarising</source>
        <translation>Traducir y resumir</translation>
    </message>
    <message>
        <source>Classes, tags and answers</source>
        <translation>Clases, etiquetas y respuestas</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>cabe</translation>
    </message>
    <message>
        <source>too little memory</source>
        <translation>falta memoria</translation>
    </message>
    <message>
        <source>119 languages, Spanish among them</source>
        <translation>119 idiomas, entre ellos el español</translation>
    </message>
    <message>
        <source>Writing Spanish, word by word, with norms on Q and K.</source>
        <translation>Escribir en español, palabra a palabra, con normas en Q y K.</translation>
    </message>
    <message>
        <source>Comparing two sentences, with a learned bias for each distance. It predicts no words.</source>
        <translation>Comparar dos frases, con un sesgo aprendido para cada distancia. No predice palabras.</translation>
    </message>
    <message>
        <source>Cross-attention while summarising a piece of news.</source>
        <translation>Atención cruzada al resumir una noticia.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Heads that find the object in a picture, learned without labels. It names no class.</source>
        <translation>Cabezas que encuentran el objeto de una imagen, aprendidas sin etiquetas. No nombra ninguna clase.</translation>
    </message>
    <message>
        <source>99 languages, Spanish among them</source>
        <translation>99 idiomas, entre ellos el español</translation>
    </message>
    <message>
        <source>Transcribing speech, and when the model listens for each word.</source>
        <translation>Transcribir voz y ver a qué momento del sonido atiende cada palabra.</translation>
    </message>
    <message>
        <source>Transcribing speech in half the time of Whisper base, with more mistakes.</source>
        <translation>Transcribir voz en la mitad de tiempo que Whisper base, con más errores.</translation>
    </message>
    <message>
        <source>No model called “%1” has been downloaded.</source>
        <translation>No se ha descargado ningún modelo llamado «%1».</translation>
    </message>
    <message>
        <source>This model listens. Give it a sound.</source>
        <translation>Este modelo escucha. Dale un sonido.</translation>
    </message>
    <message>
        <source>The sound lasts about %1 s, and the limit is %2. Cut out the part that you want, and open that.</source>
        <translation>El sonido dura unos %1 s, y el límite es %2. Recorta la parte que quieras y ábrela.</translation>
    </message>
    <message>
        <source>This model does not know a language with the code “%1”. Spanish is es, and English en.</source>
        <translation>Este modelo no conoce ningún idioma con el código «%1». El español es «es», y el inglés, «en».</translation>
    </message>
    <message>
        <source>The folder “%1” has no tokenizer: it needs a tokenizer.json, a vocab.txt, or a vocab.json with merges.txt or with source.spm and target.spm.</source>
        <translation>La carpeta «%1» no tiene tokenizador: necesita un tokenizer.json, un vocab.txt, o un vocab.json con merges.txt o con source.spm y target.spm.</translation>
    </message>
    <message>
        <source>“%1” is not a sound that Miradas can read. Save it as WAV, FLAC, Ogg or MP3.</source>
        <translation>«%1» no es un sonido que Miradas pueda leer. Guárdalo como WAV, FLAC, Ogg o MP3.</translation>
    </message>
    <message>
        <source>The sound “%1” is empty or damaged.</source>
        <translation>El sonido «%1» está vacío o dañado.</translation>
    </message>
    <message>
        <source>Layer:head, as in 3:5, 4:1</source>
        <translation>Capa:cabeza, como 3:5, 4:1</translation>
    </message>
    <message>
        <source>No titles or footers</source>
        <translation>Sin títulos ni pies</translation>
    </message>
    <message>
        <source>Number heads from 0</source>
        <translation>Numerar las cabezas desde 0</translation>
    </message>
    <message>
        <source>The large panel alone</source>
        <translation>Solo el panel grande</translation>
    </message>
    <message>
        <source>The arcs alone</source>
        <translation>Solo los arcos</translation>
    </message>
    <message>
        <source>The grid of heads alone</source>
        <translation>Solo la cuadrícula de cabezas</translation>
    </message>
    <message>
        <source>Chosen heads, side by side</source>
        <translation>Cabezas elegidas, una junto a otra</translation>
    </message>
    <message>
        <source>List up to %1 heads by layer and head, as in 3:5,4:1 or 3:all, not “%2”.</source>
        <translation>Indica hasta %1 cabezas por capa y cabeza, como 3:5,4:1 o 3:all, y no «%2».</translation>
    </message>
    <message>
        <source>An animation has no printed width: give its size in pixels.</source>
        <translation>Una animación no tiene ancho impreso: da su tamaño en píxeles.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Also on this computer</source>
        <translation>También en este equipo</translation>
    </message>
    <message>
        <source>Any GPT-2, Pythia, Llama, Mistral, Qwen, Gemma, BERT, RoBERTa, MPNet, T5, BART, Marian, Whisper, ViT or DINOv2 with safetensors weights.</source>
        <translation>Cualquier GPT-2, Pythia, Llama, Mistral, Qwen, Gemma, BERT, RoBERTa, MPNet, T5, BART, Marian, Whisper, ViT o DINOv2 con pesos en safetensors.</translation>
    </message>
    <message>
        <source>Delete “%1” from this computer? Other programs that use the Hugging Face cache lose it too. You can download it again.</source>
        <translation>¿Borrar «%1» de este equipo? También lo pierden los otros programas que usan la caché de Hugging Face. Puedes volver a descargarlo.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Borrarlo</translation>
    </message>
    <message>
        <source>By alignment with the sound</source>
        <translation>Por alineación con el sonido</translation>
    </message>
    <message>
        <source>Open a sound…</source>
        <translation>Abrir un sonido…</translation>
    </message>
    <message>
        <source>Sample in Spanish</source>
        <translation>Muestra en español</translation>
    </message>
    <message>
        <source>Sample in English</source>
        <translation>Muestra en inglés</translation>
    </message>
    <message>
        <source>Your sound</source>
        <translation>Tu sonido</translation>
    </message>
    <message>
        <source>Language of the sound</source>
        <translation>Idioma del sonido</translation>
    </message>
    <message>
        <source>Language heard: %1</source>
        <translation>Idioma oído: %1</translation>
    </message>
    <message>
        <source>Let the model tell</source>
        <translation>Que lo reconozca el modelo</translation>
    </message>
    <message>
        <source>It is in Spanish</source>
        <translation>Está en español</translation>
    </message>
    <message>
        <source>It is in English</source>
        <translation>Está en inglés</translation>
    </message>
    <message>
        <source>Normalise Q and K</source>
        <translation>Normalizar Q y K</translation>
    </message>
    <message>
        <source>Soft-capping</source>
        <translation>Tope suave</translation>
    </message>
    <message>
        <source>Limit of the scores</source>
        <translation>Tope de las puntuaciones</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>delete a downloaded model</source>
        <translation>borra un modelo descargado</translation>
    </message>
    <message>
        <source>The answer must start at a token of the passage, and “%1” is none of these: %2.</source>
        <translation>La respuesta debe empezar en un token del pasaje, y «%1» no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>Without --audio, the model hears the sample sentence.</source>
        <translation>Sin --audio, el modelo escucha la frase de muestra.</translation>
    </message>
    <message>
        <source>What does %1 seek in the sound?</source>
        <translation>¿Qué busca %1 en el sonido?</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>tope</translation>
    </message>
    <message>
        <source>For %1, this head mostly rests on the silent padding, which is not drawn and takes %3.</source>
        <translation>Para %1, esta cabeza reposa sobre todo en el silencio de relleno, que no se dibuja y se lleva el %3.</translation>
    </message>
    <message>
        <source>Why this score?</source>
        <translation>¿Por qué esta puntuación?</translation>
    </message>
    <message>
        <source>without the silent padding</source>
        <translation>sin el silencio de relleno</translation>
    </message>
    <message>
        <source>without the first Key</source>
        <translation>sin la primera Key</translation>
    </message>
    <message>
        <source>without special Keys</source>
        <translation>sin las Keys especiales</translation>
    </message>
    <message>
        <source>Here the transcript asks and the sound answers: {q:Queries} come from X, and {k:Keys} and {v:Values} from the frames, X_KV. The maps will be %3×%4.</source>
        <translation>Aquí pregunta la transcripción y responde el sonido: las {q:Queries} salen de X, y las {k:Keys} y los {v:Values}, de los tramos, X_KV. Los mapas serán de %3×%4.</translation>
    </message>
    <message>
        <source>%1 gets only a {q:Query} (what it seeks), from its row of X. The {k:Keys} and the {v:Values} come from the sound&apos;s frames, X_KV.</source>
        <translation>%1 solo obtiene una {q:Query} (lo que busca), de su fila de X. Las {k:Keys} y los {v:Values} salen de los tramos del sonido, X_KV.</translation>
    </message>
    <message>
        <source>root mean square</source>
        <translation>media cuadrática</translation>
    </message>
    <message>
        <source>A first look at trained heads, with a small download. It predicts no words.</source>
        <translation>Un primer vistazo a cabezas entrenadas, con una descarga pequeña. No predice palabras.</translation>
    </message>
    <message>
        <source>Languages (★ recommended for Spanish)</source>
        <translation>Idiomas (★ recomendado para español)</translation>
    </message>
    <message>
        <source>Ask a question above, and write here a text that answers it</source>
        <translation>Haz una pregunta arriba y escribe aquí un texto que la responda</translation>
    </message>
    <message>
        <source>A sigmoid turns the score into a number between 0 and 1: here, {a:%1}. Texts are ranked by it.</source>
        <translation>Una sigmoide convierte la puntuación en un número entre 0 y 1: aquí, {a:%1}. Con él se ordenan los textos.</translation>
    </message>
    <message>
        <source>The score, as a probability</source>
        <translation>La puntuación, como probabilidad</translation>
    </message>
    <message>
        <source>The score goes from {b:%1} to {b:%2}.</source>
        <translation>La puntuación pasa de {b:%1} a {b:%2}.</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>la puntuación</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Prueba un ejemplo</translation>
    </message>
    <message>
        <source>The learned row for “the answer starts here”</source>
        <translation>La fila aprendida para «la respuesta empieza aquí»</translation>
    </message>
    <message>
        <source>times each token&apos;s final vector, plus a bias</source>
        <translation>por el vector final de cada token, más un sesgo</translation>
    </message>
    <message>
        <source>Any token of the passage could start the answer. Its {a:logit} is the dot product of its final vector with one learned row. A second row scores the answer&apos;s end in the same way.</source>
        <translation>La respuesta puede empezar en cualquier token del pasaje. Su {a:logit} es el producto escalar de su vector final por una fila aprendida. Otra fila puntúa del mismo modo dónde termina.</translation>
    </message>
    <message>
        <source>The answer most likely starts at %1, with {a:%2}.</source>
        <translation>Lo más probable es que la respuesta empiece en %1, con un {a:%2}.</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntuación</translation>
    </message>
    <message>
        <source>Why does the answer start at %1?</source>
        <translation>¿Por qué la respuesta empieza en %1?</translation>
    </message>
    <message>
        <source>Here is the work that was not saved last time.</source>
        <translation>Aquí tienes el trabajo que quedó sin guardar la última vez.</translation>
    </message>
    <message>
        <source>How far each head pushes</source>
        <translation>Cuánto empuja cada cabeza</translation>
    </message>
    <message>
        <source>This link is cut or damaged. Ask for it again, and copy all of it.</source>
        <translation>Este enlace está cortado o dañado. Pídelo de nuevo y cópialo entero.</translation>
    </message>
    <message>
        <source>“%1” is not the address of a web page.</source>
        <translation>«%1» no es la dirección de una página web.</translation>
    </message>
    <message>
        <source>This is too large for a link. Save it as a file, and share that.</source>
        <translation>Es demasiado grande para un enlace. Guárdalo en un archivo y comparte el archivo.</translation>
    </message>
    <message>
        <source>the link</source>
        <translation>el enlace</translation>
    </message>
    <message>
        <source>This link asks for a lesson “%1”, and there is none of that name.</source>
        <translation>Este enlace pide la lección «%1», y no hay ninguna con ese nombre.</translation>
    </message>
    <message>
        <source>This browser cannot download models. Open one from a folder, or use a newer browser or the desktop program.</source>
        <translation>Este navegador no puede descargar modelos. Abre uno desde una carpeta, o usa un navegador más reciente o el programa de escritorio.</translation>
    </message>
    <message>
        <source>There is not enough memory: %1 MB are needed. Close other programs or choose a smaller model. The desktop program holds larger ones than a browser can.</source>
        <translation>No hay memoria suficiente: se necesitan %1 MB. Cierra otros programas o elige un modelo más pequeño. En el programa de escritorio caben modelos más grandes que en un navegador.</translation>
    </message>
    <message>
        <source>Copied a link to this card of the lesson.</source>
        <translation>Se copió un enlace a esta tarjeta de la lección.</translation>
    </message>
    <message>
        <source>Copied a link to this scene and step.</source>
        <translation>Se copió un enlace a esta escena y este paso.</translation>
    </message>
    <message>
        <source>Address for links</source>
        <translation>Dirección para los enlaces</translation>
    </message>
    <message>
        <source>Links open Miradas in a browser. Put the folder of the browser&apos;s edition on your course site or any web space, and give its address here.</source>
        <translation>Los enlaces abren Miradas en un navegador. Sube la carpeta de la edición web al sitio de tu curso o a cualquier espacio web, y escribe aquí su dirección.</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <translation>&amp;Copiar enlace</translation>
    </message>
    <message>
        <source>Address for links…</source>
        <translation>Dirección para los enlaces…</translation>
    </message>
    <message>
        <source>&amp;Paste a matrix, a picture or a link</source>
        <translation>&amp;Pegar una matriz, una imagen o un enlace</translation>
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
    <message>
        <source>Download or locate it…</source>
        <translation>Descargarlo o buscarlo…</translation>
    </message>
</context>
<context>
    <name>miradas::PageView</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
</context>
<context>
    <name>miradas::StepFigure</name>
    <message>
        <source>New value</source>
        <translation>Nuevo valor</translation>
    </message>
    <message>
        <source>“%1” is not a number from −%2 to %2.</source>
        <translation>«%1» no es un número entre −%2 y %2.</translation>
    </message>
</context>
</TS>
