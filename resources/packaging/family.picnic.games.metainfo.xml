<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>family.picnic.games</id>
  <name>Picnic</name>
  <summary>Make picture games for your own family</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Picnic turns your own photos and emoji into jigsaws, memory cards, picture puzzles and
      a game of matching tiles. Play the levels that come with it, make your own,
      and send them to a relative as a file.
    </p>
    <p>It works offline, with no ads and no accounts.</p>
  </description>
  <launchable type="desktop-id">family.picnic.games.desktop</launchable>
  <provides>
    <binary>picnic</binary>
    <mediatype>application/x-picnic</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
