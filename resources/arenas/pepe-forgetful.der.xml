<?xml version="1.0" encoding="UTF-8"?>
<!-- It feels strokes and kicks, and acts on them while the feeling lasts, but learns nothing. -->
<character format="1" name="Forgetful Pepe" extends="pepe.der.xml">
  <memory learning="0"/>
</character>
