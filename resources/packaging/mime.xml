<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-durative+xml">
    <comment>Durative character</comment>
    <sub-class-of type="application/xml"/>
    <icon name="durative"/>
    <glob pattern="*.der.xml"/>
  </mime-type>
</mime-info>
