<?xml version="1.0" encoding="UTF-8"?>
<!-- It finishes what it has begun, however often it is interrupted. -->
<character format="1" name="Strict monkey" extends="monkey-flexible.der.xml">
  <drives>
    <drive name="eat" latch="strict"/>
    <drive name="drink" latch="strict"/>
    <drive name="groom" latch="strict"/>
  </drives>
</character>
