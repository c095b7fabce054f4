<?xml version="1.0" encoding="UTF-8"?>
<show format="1" character="../../resources/examples/actor.der.xml">
  <cue script="tour"/>
  <cue say="Good evening, and welcome."/>
  <cue preset="negative"/>
  <cue script="conversation"/>
  <cue impulse="surprised"/>
  <cue say="That is all for tonight."/>
</show>
