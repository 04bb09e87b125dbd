<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.miradas.Miradas</id>
  <name>Miradas</name>
  <summary>See how transformer attention is computed</summary>
  <summary xml:lang="es">Mira cómo se calcula la atención de un transformer</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Miradas steps through multi-head attention with real numbers, from three tokens up to trained models. Any cell shows its arithmetic, and any figure can be exported for a slide.</p>
    <p xml:lang="es">Miradas recorre la atención multicabeza con números de verdad, desde tres tokens hasta modelos entrenados. Cada celda muestra su cálculo, y cada figura se puede exportar a una diapositiva.</p>
  </description>
  <launchable type="desktop-id">miradas.desktop</launchable>
  <provides>
    <binary>miradas</binary>
    <mediatype>application/x-miradas</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
