<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.swapgrid.SwapGrid</id>
  <name>SwapGrid</name>
  <summary>Put pictures and cards in order by eye</summary>
  <summary xml:lang="zh_CN">直观地排列图片和卡片</summary>
  <description>
    <p>
      SwapGrid lays pictures and cards out as a grid of tiles. Drag one and the others glide out of
      its way: sequence a photo book, a storyboard or a talk by looking at it.
    </p>
    <ul>
      <li>Swap or insert tiles, one or many at a time, with undo</li>
      <li>Pin tiles in place, or let them span several cells</li>
      <li>Group tiles in sections for a tier list, or give each a cell for a seating plan</li>
      <li>Cull a photo shoot, or put scanned pages and PDFs in order</li>
      <li>Export a contact sheet, a lossless PDF or CBZ, a list or numbered copies of the pictures</li>
    </ul>
  </description>
  <launchable type="desktop-id">swapgrid.desktop</launchable>
  <provides>
    <binary>swapgrid</binary>
    <mediatype>application/x-swapgrid</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
