<?xml version="1.0" encoding="UTF-8"?>
<!-- Jill is bored unless she chases or is chased. -->
<behaviours format="1" root="Play">
  <behaviour name="BeIt" goal="Play">
    <precondition sense="it"/>
    <until sense="it" is="false"/>
    <subgoal name="Count"/>
    <subgoal name="Catch" repeat="true"/>
  </behaviour>
  <behaviour name="BeFree" goal="Play">
    <precondition sense="it" is="false"/>
    <until sense="it"/>
    <subgoal name="Dodge" optional="true"/>
    <subgoal name="HaveFun" repeat="true"/>
  </behaviour>

  <behaviour name="Count" doing="counting">
    <wait for="3"/>
  </behaviour>
  <behaviour name="Chase" goal="Catch" doing="chasing">
    <precondition sense="sees rival"/>
    <act name="chase" optional="true"/>
    <subgoal name="Puzzle"/>
    <feel impulse="spotted" on="start" every="10"/>
    <feel impulse="action" every="1">
      <while sense="sees rival"/>
    </feel>
  </behaviour>
  <behaviour name="Puzzle" doing="looking about">
    <until sense="sees rival"/>
    <act name="look about" for="2"/>
    <feel impulse="foiled" every="6"/>
  </behaviour>
  <behaviour name="Seek" goal="Catch" kind="parallel" doing="searching">
    <until sense="sees rival"/>
    <subgoal name="LookBehindThings" repeat="true"/>
    <feel impulse="lull" every="2"/>
  </behaviour>
  <behaviour name="Hunt" goal="LookBehindThings" doing="hunting">
    <precondition level="boredom" above="0.5"/>
    <act name="hunt" within="20"/>
  </behaviour>
  <behaviour name="Search" goal="LookBehindThings">
    <act name="search" within="30"/>
    <act name="look about" for="1"/>
  </behaviour>
  <behaviour name="Roam" goal="LookBehindThings">
    <act name="stroll" for="3"/>
  </behaviour>

  <behaviour name="Dodge" doing="running away">
    <act name="flee" for="2.5"/>
    <feel impulse="action" every="1"/>
  </behaviour>
  <behaviour name="Bolt" goal="HaveFun">
    <precondition sense="rival distance" below="2.5"/>
    <subgoal name="Dodge"/>
  </behaviour>
  <behaviour name="Tease" goal="HaveFun" doing="teasing">
    <until sense="rival distance" below="2.5"/>
    <act name="tease"/>
    <feel impulse="lull" intensity="0.5" every="2"/>
  </behaviour>
  <behaviour name="Mope" goal="HaveFun" doing="bored">
    <until sense="sees rival"/>
    <act name="stroll" for="3"/>
    <feel impulse="lull" every="2"/>
  </behaviour>
</behaviours>
