<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="16" tileheight="16" tilecount="2" columns="0">
 <tile id="0" type="dog">
  <properties><property name="asleep" value="True"/></properties>
  <image width="16" height="16" source="dog.png"/>
 </tile>
 <tile id="1">
  <image width="16" height="16" source="stone.png"/>
  <objectgroup id="2"><object id="1" x="0" y="0" width="16" height="8"><ellipse/></object></objectgroup>
 </tile>
</tileset>
