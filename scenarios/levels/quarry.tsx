<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="quarry" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="quarry.png" width="128" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="3" type="trigger"/>
 <tile id="4" type="trigger">
  <animation>
   <frame tileid="4" duration="200"/>
   <frame tileid="5" duration="100"/>
  </animation>
 </tile>
</tileset>
