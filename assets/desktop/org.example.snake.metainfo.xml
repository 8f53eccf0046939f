<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no address yet, so the id and the home page use a domain that is reserved for examples. -->
<!-- The translations are model-written. -->
<component type="desktop-application">
  <id>org.example.snake</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>Snake</name>
  <name xml:lang="zh_CN">贪吃蛇</name>
  <name xml:lang="zh_TW">貪食蛇</name>
  <name xml:lang="ru">Змейка</name>
  <name xml:lang="ja">スネーク</name>
  <summary>Eat, grow, and don't bite yourself</summary>
  <summary xml:lang="zh_CN">吃、长大，别咬到自己</summary>
  <summary xml:lang="zh_TW">吃、長大，別咬到自己</summary>
  <summary xml:lang="es">Come, crece y no te muerdas</summary>
  <summary xml:lang="pt_BR">Coma, cresça e não se morda</summary>
  <summary xml:lang="fr">Mangez, grandissez et ne vous mordez pas</summary>
  <summary xml:lang="de">Friss, wachse und beiß dich nicht selbst</summary>
  <summary xml:lang="ru">Ешьте, растите и не кусайте себя</summary>
  <summary xml:lang="ja">食べて、伸びて、自分をかまないように</summary>
  <description>
    <p>Snake for keyboard, gamepad or mouse. It keeps your turns in order, and every run has a replay.</p>
    <ul>
      <li>Six modes, 25 twists to mix, and a daily challenge</li>
      <li>A Journey of 40 levels through four worlds, and an editor for your own</li>
      <li>Parties of six snakes, on one couch or online</li>
      <li>Playable by sound alone, or with one button</li>
    </ul>
  </description>
  <launchable type="desktop-id">snake.desktop</launchable>
  <url type="homepage">https://example.org/snake</url>
  <provides>
    <binary>snake</binary>
    <mediatype>application/x-snake-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
</component>
