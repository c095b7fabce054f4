<?xml version="1.0" encoding="UTF-8"?>
<!-- Jack would rather daydream than play. Written for a small map with much to hide behind. -->
<behaviours format="1" root="Play">
  <behaviour name="BeIt" goal="Play">
    <precondition sense="it"/>
    <until sense="it" is="false"/>
    <subgoal name="Count"/>
    <subgoal name="Dawdle"/>
    <subgoal name="Catch" repeat="true"/>
  </behaviour>
  <behaviour name="BeFree" goal="Play">
    <precondition sense="it" is="false"/>
    <until sense="it"/>
    <subgoal name="PassTime" repeat="true"/>
    <!-- Being chased is as stressful whatever he does about it. -->
    <feel impulse="chased" every="1">
      <while sense="chased"/>
    </feel>
  </behaviour>

  <behaviour name="Escape" goal="PassTime">
    <precondition sense="chased"/>
    <subgoal name="RunAway"/>
    <subgoal name="AvoidItPerson"/>
    <feel impulse="startled" on="start" every="20"/>
  </behaviour>
  <behaviour name="Daydream" goal="PassTime" doing="daydreaming">
    <until sense="chased"/>
    <act name="stroll" for="5"/>
    <wait for="2"/>
    <feel impulse="dream" every="3"/>
  </behaviour>

  <behaviour name="RunAway" doing="running away">
    <act name="flee" for="4"/>
  </behaviour>
  <behaviour name="AvoidItPerson" kind="sequential">
    <subgoal name="TurnAroundEnsureEscape"/>
    <subgoal name="Hide"/>
  </behaviour>
  <behaviour name="TurnAroundEnsureEscape" doing="looking back">
    <while sense="faces rival" is="false"/>
    <act name="turn round"/>
    <wait for="0.4"/>
  </behaviour>
  <behaviour name="Hide" doing="making for cover">
    <act name="take cover" within="12"/>
    <subgoal name="LieLow"/>
  </behaviour>
  <behaviour name="LieLow" doing="hiding">
    <while sense="chased" is="false"/>
    <act name="crouch" for="15"/>
    <feel impulse="safe" every="8"/>
  </behaviour>

  <behaviour name="Count" doing="counting">
    <wait for="3"/>
  </behaviour>
  <behaviour name="Dawdle" doing="daydreaming">
    <act name="stroll" for="3"/>
    <feel impulse="dream" every="3"/>
  </behaviour>
  <behaviour name="Dash" goal="Catch" doing="chasing">
    <precondition sense="sees rival"/>
    <act name="chase" for="8"/>
    <subgoal name="Dawdle"/>
  </behaviour>
  <behaviour name="Seek" goal="Catch" doing="searching">
    <until sense="sees rival"/>
    <act name="search" within="20"/>
  </behaviour>
  <behaviour name="Amble" goal="Catch" doing="searching">
    <until sense="sees rival"/>
    <act name="stroll" for="3"/>
  </behaviour>
</behaviours>
