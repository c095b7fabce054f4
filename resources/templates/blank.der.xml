<?xml version="1.0" encoding="UTF-8"?>
<character format="2">
  <script name="scene" duration="30"/>
</character>
