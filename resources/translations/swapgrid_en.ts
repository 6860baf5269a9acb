<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message numerus="yes">
        <source>its cell [%1, %2] puts it outside the board&apos;s %n column(s).</source>
        <translation>
            <numerusform>its cell [%1, %2] puts it outside the board&apos;s %n column.</numerusform>
            <numerusform>its cell [%1, %2] puts it outside the board&apos;s %n columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resized copies go without the %Ln companion file(s).</source>
        <translation>
            <numerusform>Resized copies go without the %Ln companion file.</numerusform>
            <numerusform>Resized copies go without the %Ln companion files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hidden file(s)</source>
        <translation>
            <numerusform>%Ln hidden file</numerusform>
            <numerusform>%Ln hidden files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln document</numerusform>
            <numerusform>%Ln documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln non-picture file(s)</source>
        <translation>
            <numerusform>%Ln non-picture file</numerusform>
            <numerusform>%Ln non-picture files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln subfolder(s)</source>
        <translation>
            <numerusform>%Ln subfolder</numerusform>
            <numerusform>%Ln subfolders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s)</source>
        <translation>
            <numerusform>%Ln picture</numerusform>
            <numerusform>%Ln pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln companion file(s)</source>
        <translation>
            <numerusform>%Ln companion file</numerusform>
            <numerusform>%Ln companion files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln section(s)</source>
        <translation>
            <numerusform>%Ln section</numerusform>
            <numerusform>%Ln sections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln already on the board</source>
        <translation>
            <numerusform>%Ln already on the board</numerusform>
            <numerusform>%Ln already on the board</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln removed earlier</source>
        <translation>
            <numerusform>%Ln removed earlier</numerusform>
            <numerusform>%Ln removed earlier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln missing picture(s).</source>
        <translation>
            <numerusform>Found %Ln missing picture.</numerusform>
            <numerusform>Found %Ln missing pictures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still missing.</source>
        <translation>
            <numerusform>%Ln file still missing.</numerusform>
            <numerusform>%Ln files still missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) had no date and went by the file&apos;s modified time.</source>
        <translation>
            <numerusform>%Ln picture had no date and went by the file&apos;s modified time.</numerusform>
            <numerusform>%Ln pictures had no date and went by the file&apos;s modified time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pinned tile is in the way of %Ln tile(s).</source>
        <translation>
            <numerusform>A pinned tile is in the way of %Ln tile.</numerusform>
            <numerusform>A pinned tile is in the way of %Ln tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln tile(s) to “%1”.</source>
        <translation>
            <numerusform>Moved %Ln tile to “%1”.</numerusform>
            <numerusform>Moved %Ln tiles to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln new page(s).</source>
        <translation>
            <numerusform>Added %Ln new page.</numerusform>
            <numerusform>Added %Ln new pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln page(s) that it no longer has.</source>
        <translation>
            <numerusform>Removed %Ln page that it no longer has.</numerusform>
            <numerusform>Removed %Ln pages that it no longer has.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %Ln file(s).</source>
        <translation>
            <numerusform>Renamed %Ln file.</numerusform>
            <numerusform>Renamed %Ln files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trimmed %Ln picture(s).</source>
        <translation>
            <numerusform>Trimmed %Ln picture.</numerusform>
            <numerusform>Trimmed %Ln pictures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The export is done, but %Ln picture(s) could not be read:</source>
        <translation>
            <numerusform>The export is done, but %Ln picture could not be read:</numerusform>
            <numerusform>The export is done, but %Ln pictures could not be read:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) inside the copied pages could not be made smaller.</source>
        <translation>
            <numerusform>%Ln picture inside the copied pages could not be made smaller.</numerusform>
            <numerusform>%Ln pictures inside the copied pages could not be made smaller.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), one for each section</source>
        <translation>
            <numerusform>%Ln file, for its one section</numerusform>
            <numerusform>%Ln files, one for each section</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln exported copy(s)</source>
        <translation>
            <numerusform>%Ln exported copy</numerusform>
            <numerusform>%Ln exported copies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::BoardView</name>
    <message numerus="yes">
        <source>Move %Ln Tile(s)</source>
        <translation>
            <numerusform>Move %Ln Tile</numerusform>
            <numerusform>Move %Ln Tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::BookDialog</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln section(s) as bookmarks</source>
        <translation>
            <numerusform>%Ln section as bookmarks</numerusform>
            <numerusform>%Ln sections as bookmarks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::ClocksDialog</name>
    <message numerus="yes">
        <source>%Ln picture(s)</source>
        <translation>
            <numerusform>%Ln picture</numerusform>
            <numerusform>%Ln pictures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::ContactSheetDialog</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s), with tiles of %1 × %2 mm</source>
        <translation>
            <numerusform>%Ln page, with tiles of %1 × %2 mm</numerusform>
            <numerusform>%Ln pages, with tiles of %1 × %2 mm</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::CopiesDialog</name>
    <message numerus="yes">
        <source>%Ln picture(s)</source>
        <translation>
            <numerusform>%Ln picture</numerusform>
            <numerusform>%Ln pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln companion file(s)</source>
        <translation>
            <numerusform>%Ln companion file</numerusform>
            <numerusform>%Ln companion files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::FindBar</name>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::ImportOffers</name>
    <message numerus="yes">
        <source>Passed over %1 and %Ln other document(s).</source>
        <translation>
            <numerusform>Passed over %1 and %Ln other document.</numerusform>
            <numerusform>Passed over %1 and %Ln other documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln subfolder(s).</source>
        <translation>
            <numerusform>Passed over %Ln subfolder.</numerusform>
            <numerusform>Passed over %Ln subfolders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln picture(s) that you removed earlier.</source>
        <translation>
            <numerusform>Skipped %Ln picture that you removed earlier.</numerusform>
            <numerusform>Skipped %Ln pictures that you removed earlier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new picture(s) in the board&apos;s folders.</source>
        <translation>
            <numerusform>%Ln new picture in the board&apos;s folders.</numerusform>
            <numerusform>%Ln new pictures in the board&apos;s folders.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::RenameDialog</name>
    <message numerus="yes">
        <source>%Ln file(s) will be renamed, and the board saved.</source>
        <translation>
            <numerusform>%Ln file will be renamed, and the board saved.</numerusform>
            <numerusform>%Ln files will be renamed, and the board saved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::StatusLine</name>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::TileGridView</name>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln tiles</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hidden</source>
        <translation>
            <numerusform>%Ln hidden</numerusform>
            <numerusform>%Ln hidden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>section, tile count %Ln</source>
        <translation>
            <numerusform>section, tile count %Ln</numerusform>
            <numerusform>section, tile count %Ln</numerusform>
        </translation>
    </message>
</context>
</TS>
