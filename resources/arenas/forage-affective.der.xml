<?xml version="1.0" encoding="UTF-8"?>
<character format="1" name="Affective forager" extends="forage-reactive.der.xml">
  <!-- This sets its gain on food. It climbs by 0.025 a second, as fast as the arena drains energy. With a longer
       half-life the forager feels fed while it starves; with a shorter one it turns greedy. -->
  <dimension name="hunger" kind="drive" decay="20" expression="sad">
    <effect impulse="meal" gain="-1"/>
  </dimension>
</character>
