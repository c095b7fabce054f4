<?xml version="1.0" encoding="UTF-8"?>
<character format="2" name="Mara" extends="../gallery/companion.der.xml" description="A proud ex-soldier.">
  <trait name="temper" value="0.4"/>
  <trait name="pride" value="0.7"/>
</character>
