<?xml version="1.0" encoding="UTF-8"?>
<character format="2" name="Ilya" extends="../gallery/companion.der.xml" description="A scout who speaks before he thinks.">
  <face look="man" skin="0.55"/>
  <trait name="courage" value="-0.5"/>
</character>
