<?xml version="1.0" encoding="UTF-8"?>
<!-- It stops as soon as a need is no longer pressing, so it dithers. -->
<character format="1" name="Unlatched monkey" extends="monkey-flexible.der.xml">
  <drives>
    <drive name="eat" latch="none"/>
    <drive name="drink" latch="none"/>
    <drive name="groom" latch="none"/>
  </drives>
</character>
