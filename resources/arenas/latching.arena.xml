<?xml version="1.0" encoding="UTF-8"?>
<!-- Rohlfshagen and Bryson's experiment: a life of 5,000 steps. Grooming and exploring are the low priorities. -->
<arena format="1" name="latching" title="Flexible latching" rules="latching" width="30" height="20" step="0.1"
       duration="500" runs="40"
       summary="A monkey eats, drinks, grooms and explores. When its fruit runs out, a strict latch sends it off for more, and a flexible one lets it call that enough. Without a latch it dithers.">
  <role name="flexible" file="monkey-flexible.der.xml" color="#e0a030"/>
  <role name="strict" file="monkey-strict.der.xml" color="#d9695f"/>
  <role name="unlatched" file="monkey-unlatched.der.xml" color="#a58be0"/>
  <parameters interruptions="3"/>

  <obstacle x="8" y="6" radius="1.3"/>
  <obstacle x="21" y="14" radius="1.6"/>
  <obstacle x="23" y="5" radius="0.9"/>
  <obstacle x="10" y="15" radius="0.8"/>
  <food count="5" radius="0.45" regrow="5" elsewhere="true"/>
  <water count="5" radius="0.6" regrow="5" elsewhere="true"/>
  <person name="Kiki" radius="0.4" speed="1.6"/>
  <person name="Bobo" radius="0.4" speed="1.6"/>
  <person name="Lulu" radius="0.4" speed="1.6"/>

  <condition name="flexible" title="Flexible latch, three interruptions a meal">
    <agent role="flexible" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
  <condition name="strict" title="Strict latch, three interruptions a meal">
    <agent role="strict" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
  <condition name="none" title="No latch, three interruptions a meal">
    <agent role="unlatched" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>

  <condition name="flexible-0" title="Flexible latch, no interruptions">
    <parameters interruptions="0"/>
    <agent role="flexible" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
  <condition name="strict-0" title="Strict latch, no interruptions">
    <parameters interruptions="0"/>
    <agent role="strict" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
  <condition name="none-0" title="No latch, no interruptions">
    <parameters interruptions="0"/>
    <agent role="unlatched" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>

  <condition name="flexible-1" title="Flexible latch, one interruption a meal">
    <parameters interruptions="1"/>
    <agent role="flexible" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
  <condition name="strict-1" title="Strict latch, one interruption a meal">
    <parameters interruptions="1"/>
    <agent role="strict" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
  <condition name="none-1" title="No latch, one interruption a meal">
    <parameters interruptions="1"/>
    <agent role="unlatched" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>

  <condition name="flexible-5" title="Flexible latch, five interruptions a meal">
    <parameters interruptions="5"/>
    <agent role="flexible" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
  <condition name="strict-5" title="Strict latch, five interruptions a meal">
    <parameters interruptions="5"/>
    <agent role="strict" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
  <condition name="none-5" title="No latch, five interruptions a meal">
    <parameters interruptions="5"/>
    <agent role="unlatched" name="Momo" radius="0.45" speed="2.5" turn="6"/>
  </condition>
</arena>
