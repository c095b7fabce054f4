<?xml version="1.0" encoding="UTF-8"?>
<character format="2">
  <script name="script" duration="30"/>
</character>
