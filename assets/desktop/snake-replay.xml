<?xml version="1.0" encoding="UTF-8"?>
<!-- The translations are model-written. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snake-replay">
    <comment>Snake replay</comment>
    <comment xml:lang="zh_CN">贪吃蛇回放</comment>
    <comment xml:lang="zh_TW">貪食蛇重播</comment>
    <comment xml:lang="es">Repetición de Snake</comment>
    <comment xml:lang="pt_BR">Replay do Snake</comment>
    <comment xml:lang="fr">Replay de Snake</comment>
    <comment xml:lang="de">Snake-Replay</comment>
    <comment xml:lang="ru">Повтор игры «Змейка»</comment>
    <comment xml:lang="ja">スネークのリプレイ</comment>
    <sub-class-of type="application/json"/>
    <icon name="snake"/>
    <glob pattern="*.replay"/>
    <!-- Other games use the same ending. -->
    <magic><match type="string" offset="0:32" value="snake-replay"/></magic>
  </mime-type>
</mime-info>
