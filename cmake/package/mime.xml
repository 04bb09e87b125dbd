<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-miradas">
    <comment>Miradas scene</comment>
    <comment xml:lang="es">Escena de Miradas</comment>
    <sub-class-of type="application/json"/>
    <icon name="miradas"/>
    <glob pattern="*.miradas"/>
  </mime-type>
</mime-info>
