<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Writing here would destroy %1, which is an input. Choose another name.</source>
        <translation>写入此处会毁掉输入文件 %1。请另选名称。</translation>
    </message>
    <message>
        <source>Only part of it could be written. The disk may be full.</source>
        <translation>只写入了一部分，磁盘可能已满。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The text is not Unicode, and its encoding could not be recognised. Save it as UTF-8.</source>
        <translation>文本不是 Unicode，且无法识别其编码。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The text is not Unicode, and this build has no uchardet to recognise its encoding. Save it as UTF-8.</source>
        <translation>文本不是 Unicode，而此版本未包含用于识别编码的 uchardet。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Bytes that are not %1 were replaced by �: %2.</source>
        <translation>不符合 %1 的字节已替换为 �：%2。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Names look like UTF-8, GBK, Shift_JIS or Windows-1252.</source>
        <translation>未知的编码“%1”。编码名称形如 UTF-8、GBK、Shift_JIS 或 Windows-1252。</translation>
    </message>
    <message>
        <source>The text is not Unicode, and was read as %1.</source>
        <translation>文本不是 Unicode，已按 %1 读取。</translation>
    </message>
    <message>
        <source>A board has at most %L1 slots.</source>
        <translation>一个图板最多有 %L1 个格位。</translation>
    </message>
    <message>
        <source>The fronts number %L1 and the backs %L2. Interleaving needs a back for every front.</source>
        <translation>正面有 %L1 张，背面有 %L2 张。交错排列要求每张正面都有对应的背面。</translation>
    </message>
    <message>
        <source>There is no section “%1”: the board has no sections.</source>
        <translation>没有分区“%1”：此图板没有分区。</translation>
    </message>
    <message>
        <source>There is no section “%1”. The board has: %2</source>
        <translation>没有分区“%1”。图板中的分区有：%2</translation>
    </message>
    <message>
        <source>The section “%1” is excluded from exports.</source>
        <translation>分区“%1”已设为不导出。</translation>
    </message>
    <message>
        <source>The selection holds no tile that can be exported.</source>
        <translation>所选内容中没有可导出的图块。</translation>
    </message>
    <message>
        <source>duplicate id &quot;%1&quot;, which %2 has too.</source>
        <translation>id“%1”重复，%2 已使用它。</translation>
    </message>
    <message>
        <source>The board has %L1 slots; the limit is %L2.</source>
        <translation>图板有 %L1 个格位，而上限为 %L2 个。</translation>
    </message>
    <message>
        <source>This is JSON, but not a board: it has no &quot;tiles&quot; list.</source>
        <translation>这是 JSON 文件，但不是图板：其中没有“tiles”列表。</translation>
    </message>
    <message>
        <source>The board would be larger than the limit of %1 MiB, and could not be opened again.</source>
        <translation>图板将超过 %1 MiB 的上限，保存后将无法再打开。</translation>
    </message>
    <message>
        <source>a comma, a quotation mark or a closing bracket is missing</source>
        <translation>缺少逗号、引号或右括号</translation>
    </message>
    <message>
        <source>a colon is missing after a key</source>
        <translation>键的后面缺少冒号</translation>
    </message>
    <message>
        <source>a comma is followed by nothing</source>
        <translation>逗号后面没有内容</translation>
    </message>
    <message>
        <source>a value is missing, or is not a finite number</source>
        <translation>缺少值，或该值不是有限的数字</translation>
    </message>
    <message>
        <source>a text has no closing quotation mark</source>
        <translation>文本缺少结束引号</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <translation>括号嵌套过深</translation>
    </message>
    <message>
        <source>something follows the last closing bracket</source>
        <translation>最后一个右括号后面有多余内容</translation>
    </message>
    <message>
        <source>a value is missing or misspelt</source>
        <translation>值缺失或拼写有误</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not valid JSON; %3.</source>
        <translation>第 %1 行第 %2 列：JSON 无效，%3。</translation>
    </message>
    <message>
        <source>it cannot have comments</source>
        <translation>其中不能有注释</translation>
    </message>
    <message>
        <source>expected text, but found %1.</source>
        <translation>应为文本，实际为：%1。</translation>
    </message>
    <message>
        <source>expected a finite number, but found %1.</source>
        <translation>应为有限的数字，实际为：%1。</translation>
    </message>
    <message>
        <source>%1 is outside the limits of %2 to %3.</source>
        <translation>%1 超出了 %2 到 %3 的范围。</translation>
    </message>
    <message>
        <source>expected a whole number, but found %1.</source>
        <translation>应为整数，实际为：%1。</translation>
    </message>
    <message>
        <source>expected true or false, but found %1.</source>
        <translation>应为 true 或 false，实际为：%1。</translation>
    </message>
    <message>
        <source>expected a list in brackets, but found %1.</source>
        <translation>应为方括号中的列表，但实际为 %1。</translation>
    </message>
    <message>
        <source>expected an object in braces, but found %1.</source>
        <translation>应为花括号括起的对象，实际为：%1。</translation>
    </message>
    <message>
        <source>The file&apos;s format is &quot;%1&quot;, where &quot;%2&quot; was expected.</source>
        <translation>文件的格式是“%1”，但应为“%2”。</translation>
    </message>
    <message>
        <source>The file has format version %1, from a newer SwapGrid. This one reads up to version %2.</source>
        <translation>文件的格式版本为 %1，来自较新的 SwapGrid。当前程序最高支持版本 %2。</translation>
    </message>
    <message>
        <source>This is not text.</source>
        <translation>这不是文本。</translation>
    </message>
    <message>
        <source>This is a workbook. Save it as CSV, or paste its cells into the window.</source>
        <translation>这是工作簿。请另存为 CSV，或将其单元格粘贴到窗口中。</translation>
    </message>
    <message>
        <source>The list has no rows with a title, image or color.</source>
        <translation>列表中没有任何一行包含标题（title）、图片（image）或颜色（color）。</translation>
    </message>
    <message>
        <source>There is no column “%1”. Give a heading, or a number from 1 to %2.</source>
        <translation>没有“%1”这一列。请给出列名，或 1 到 %2 之间的序号。</translation>
    </message>
    <message>
        <source>Line %1: “%2” was taken for the header.</source>
        <translation>第 %1 行：“%2”被当作表头。</translation>
    </message>
    <message>
        <source>Column %1 was taken for colours.</source>
        <translation>第 %1 列被当作颜色。</translation>
    </message>
    <message>
        <source>The titles were taken from column %1.</source>
        <translation>标题取自第 %1 列。</translation>
    </message>
    <message>
        <source>… and %L1 more.</source>
        <translation>……另有 %L1 项。</translation>
    </message>
    <message>
        <source>“%1” was passed over: it only marks a block of code.</source>
        <translation>已略过“%1”：它只是代码块标记。</translation>
    </message>
    <message>
        <source>“%1” was passed over: it stands above the header.</source>
        <translation>已略过“%1”：它位于表头之上。</translation>
    </message>
    <message>
        <source>“%1” was passed over: it repeats the header.</source>
        <translation>已略过“%1”：它与表头重复。</translation>
    </message>
    <message>
        <source>“%1” was passed over: it stands beyond the last column.</source>
        <translation>已略过“%1”：它超出了最后一列。</translation>
    </message>
    <message>
        <source>“%1” was passed over: it has no title, image or colour.</source>
        <translation>已略过“%1”：它没有标题、图片或颜色。</translation>
    </message>
    <message>
        <source>“%1” is on the web; save the picture and name its file.</source>
        <translation>“%1”是网络地址；请先保存图片，再填写其文件名。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a picture file.</source>
        <translation>“%1”不是图片文件名。</translation>
    </message>
    <message>
        <source>“%1” is not 0, 90, 180 or 270.</source>
        <translation>“%1”不是 0、90、180 或 270。</translation>
    </message>
    <message>
        <source>“%1” is not a span from 1x1 to 8x8.</source>
        <translation>“%1”不是 1x1 到 8x8 之间的大小。</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as #2a9d8f or teal.</source>
        <translation>“%1”不是有效的颜色，请使用 #2a9d8f 或 teal 这样的写法。</translation>
    </message>
    <message>
        <source>“%3” is not a whole number from %1 to %2.</source>
        <translation>“%3”不是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; the valid values are %2.</source>
        <translation>无法识别“%1”；有效值为 %2。</translation>
    </message>
    <message>
        <source>the cell layout needs 1 or more.</source>
        <translation>单元格布局至少需要 1 列。</translation>
    </message>
    <message>
        <source>the cell layout has no sections.</source>
        <translation>单元格布局没有分区。</translation>
    </message>
    <message numerus="yes">
        <source>its cell [%1, %2] puts it outside the board&apos;s %n column(s).</source>
        <translation>
            <numerusform>其单元格 [%1, %2] 使它超出了图板的 %n 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>it reaches below the last possible row, %L1.</source>
        <translation>它超出了最后一个可用行（%L1）。</translation>
    </message>
    <message>
        <source>%1 overlaps %2.</source>
        <translation>%1 与 %2 重叠。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour; write #rrggbb, #rgb or a name such as teal.</source>
        <translation>“%1”不是有效的颜色；请使用 #rrggbb、#rgb 或 teal 之类的英文颜色名。</translation>
    </message>
    <message>
        <source>expected a width and a height, such as [2, 1].</source>
        <translation>应为宽度和高度，例如 [2, 1]。</translation>
    </message>
    <message>
        <source>expected 0, 90, 180 or 270.</source>
        <translation>应为 0、90、180 或 270。</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>expected a column and a row, such as [0, 2].</source>
        <translation>应为列和行，例如 [0, 2]。</translation>
    </message>
    <message>
        <source>expected an object in braces, or null for an empty slot.</source>
        <translation>应为花括号括起的对象，或表示空位的 null。</translation>
    </message>
    <message>
        <source>the heading of a section cannot have an image, a span or a pin.</source>
        <translation>分区标题不能有图片、跨度，也不能固定。</translation>
    </message>
    <message>
        <source>expected a list of ids.</source>
        <translation>应为 id 列表。</translation>
    </message>
    <message>
        <source>the board has no tile with id &quot;%1&quot;.</source>
        <translation>图板中没有 id 为“%1”的图块。</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; comes twice.</source>
        <translation>id“%1”出现了两次。</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is left out.</source>
        <translation>遗漏了 id“%1”。</translation>
    </message>
    <message>
        <source>expected a column, a row, a width and a height, such as [0, 2, 1, 1].</source>
        <translation>应为列、行、宽度和高度，例如 [0, 2, 1, 1]。</translation>
    </message>
    <message>
        <source>expected an object with the cells of each id.</source>
        <translation>应为列出每个 id 所占单元格的对象。</translation>
    </message>
    <message>
        <source>A board with sections cannot use the cell layout.</source>
        <translation>带分区的图板不能使用单元格布局。</translation>
    </message>
    <message>
        <source>its cell is off the trace&apos;s grid.</source>
        <translation>其单元格超出了轨迹的网格。</translation>
    </message>
    <message>
        <source>The cells of %1 and %2 overlap.</source>
        <translation>%1 与 %2 的单元格重叠。</translation>
    </message>
    <message>
        <source>this key is missing.</source>
        <translation>缺少此键。</translation>
    </message>
    <message>
        <source>time runs backwards, from %1 to %2.</source>
        <translation>时间从 %1 倒退到了 %2。</translation>
    </message>
    <message>
        <source>event %1</source>
        <translation>事件 %1</translation>
    </message>
    <message>
        <source>This is JSON, but not a trace: it has no &quot;events&quot; list.</source>
        <translation>这是 JSON 文件，但不是轨迹：其中没有“events”列表。</translation>
    </message>
    <message>
        <source>The trace changes the preview more often than the limit of %L1 times.</source>
        <translation>轨迹改变预览的次数超过了 %L1 次的上限。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>防抖</translation>
    </message>
    <message>
        <source>Lands at</source>
        <translation>落点</translation>
    </message>
    <message>
        <source>Reshuffles</source>
        <translation>重排次数</translation>
    </message>
    <message>
        <source>There is no option &apos;%1&apos;.</source>
        <translation>没有“%1”这个选项。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 需要 %2 到 %3 之间的数字，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one argument too many.</source>
        <translation>参数“%1”是多余的。</translation>
    </message>
    <message>
        <source>An argument is empty.</source>
        <translation>有一个参数为空。</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>您是不是想用“%1”？</translation>
    </message>
    <message>
        <source>The name has a line break. Use -0.</source>
        <translation>名称中含有换行符。请使用 -0。</translation>
    </message>
    <message>
        <source>The file exists. Use --force to replace it.</source>
        <translation>文件已存在。若要替换，请使用 --force。</translation>
    </message>
    <message>
        <source>Print the pictures&apos; paths in board order.</source>
        <translation>按图板顺序输出图片的路径。</translation>
    </message>
    <message>
        <source>The paths are absolute, one a line. Cards, empty slots and excluded sections are left out.</source>
        <translation>路径为绝对路径，每行一个。不含卡片、空位和已排除的分区。</translation>
    </message>
    <message>
        <source>End each path with a zero byte, for &apos;xargs -0&apos;.</source>
        <translation>以零字节结束每个路径，供“xargs -0”使用。</translation>
    </message>
    <message>
        <source>Play a game with a board&apos;s tiles.</source>
        <translation>用图板中的图块玩游戏。</translation>
    </message>
    <message>
        <source>Without BOARD the game uses the sample board. It never changes the board.</source>
        <translation>未指定 BOARD 时使用示例图板。游戏不会改动图板。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a file.</source>
        <translation>“%1”既不是命令，也不是文件。</translation>
    </message>
    <message>
        <source>SwapGrid puts pictures and cards in order by eye.</source>
        <translation>SwapGrid 让您直观地排列图片和卡片。</translation>
    </message>
    <message>
        <source>Without a command it opens the window. Only the window and &apos;play&apos; need a display. &apos;swapgrid COMMAND --help&apos; says more about each command. The exit status is 0 when done, 1 after a failure and 2 for wrong usage.</source>
        <translation>不带命令运行时会打开窗口。只有窗口和 play 命令需要显示服务。各命令的详细说明见“swapgrid COMMAND --help”。退出状态：0 表示成功，1 表示失败，2 表示用法有误。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>See &apos;%1&apos; for more.</source>
        <translation>详见“%1”。</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>--%1 has no effect on this kind of export.</source>
        <translation>--%1 对这种导出方式无效。</translation>
    </message>
    <message>
        <source>Choose either --copies or --with-pictures.</source>
        <translation>--copies 和 --with-pictures 只能选用一个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must end in .png, .jpg, .pdf, .cbz or .csv.</source>
        <translation>“%1”必须以 .png、.jpg、.pdf、.cbz 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>若 OUT 已存在，则替换它。</translation>
    </message>
    <message>
        <source>Export only this section; may be repeated.</source>
        <translation>只导出此分区；可重复使用。</translation>
    </message>
    <message>
        <source>Make the folder DIR with the board and all its pictures, to send to someone.</source>
        <translation>创建文件夹 DIR，放入图板及其全部图片，以便发给他人。</translation>
    </message>
    <message>
        <source>Write a board as a picture, a PDF, a CBZ, a list or copies.</source>
        <translation>将图板写成图片、PDF、CBZ、列表或副本。</translation>
    </message>
    <message>
        <source>The result is written whole or not at all. Missing pictures are named. A PNG or JPEG can have up to %1 megapixels.</source>
        <translation>结果要么完整写入，要么完全不写入。丢失的图片会逐一列出。PNG 或 JPEG 最大可达 %1 百万像素。</translation>
    </message>
    <message>
        <source>Nothing was written. Use --skip-missing to export the others.</source>
        <translation>未写入任何内容。使用 --skip-missing 可导出其余图片。</translation>
    </message>
    <message>
        <source>Use --update to bring that export in line with the board.</source>
        <translation>使用 --update 可使那次导出与图板保持一致。</translation>
    </message>
    <message>
        <source>Here --%1 needs --%2.</source>
        <translation>此处 --%1 需要与 --%2 一起使用。</translation>
    </message>
    <message>
        <source>PDF: one page for each picture or page, without loss. Each has its own size, unless --paper is given.</source>
        <translation>PDF：每张图片或每个页面无损地占一页。未指定 --paper 时，各页保持自身的大小。</translation>
    </message>
    <message>
        <source>Copy the pictures, with their companions and sidecars, into DIR as 001_name.jpg, 002_name.jpg and so on.</source>
        <translation>将图片连同附属文件和 XMP 文件复制到 DIR，命名为 001_name.jpg、002_name.jpg 等。</translation>
    </message>
    <message>
        <source>Copies: their names, from {n}, {name}, {title} and {section} (default &apos;{n}_{name}&apos;).</source>
        <translation>副本：由 {n}、{name}、{title} 和 {section} 组成的名称（默认 &apos;{n}_{name}&apos;）。</translation>
    </message>
    <message>
        <source>Copies: a folder for each section.</source>
        <translation>副本：每个分区一个文件夹。</translation>
    </message>
    <message>
        <source>Copies, pages, CBZ: go on although pictures are missing.</source>
        <translation>副本、页面、CBZ：即使缺少图片也继续。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>--clock needs a camera model and a time, as in &apos;NIKON D750=+1:00&apos;.</source>
        <translation>--clock 需要相机型号和时间，例如 &apos;NIKON D750=+1:00&apos;。</translation>
    </message>
    <message>
        <source>--interleave takes two inputs: the fronts and the backs.</source>
        <translation>--interleave 需要两个输入：正面和背面。</translation>
    </message>
    <message>
        <source>--interleave makes one sequence, so it cannot have --sections.</source>
        <translation>--interleave 生成单一序列，因此不能与 --sections 同用。</translation>
    </message>
    <message>
        <source>The board remembers --clock, but it changes the order only with --sort taken.</source>
        <translation>图板会记住 --clock，但只有配合 --sort taken 才会改变顺序。</translation>
    </message>
    <message>
        <source>--clock names &apos;%1&apos;, but no picture is from that camera. The models found are: %2.</source>
        <translation>--clock 指定了 &apos;%1&apos;，但没有图片来自该相机。找到的型号有：%2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>If a guess is wrong, use --header, --title-column or --encoding.</source>
        <translation>如果猜测有误，请使用 --header、--title-column 或 --encoding。</translation>
    </message>
    <message>
        <source>No board was written, because an input cannot be read.</source>
        <translation>有输入无法读取，因此未写入图板。</translation>
    </message>
    <message>
        <source>Passed over. Name it as an input to add its pages.</source>
        <translation>已略过。将它指定为输入即可添加其页面。</translation>
    </message>
    <message>
        <source>Names repeat across folders, so sorting by name has mixed the folders. --sort path or --sections keeps each together.</source>
        <translation>不同文件夹中有重名文件，按名称排序使它们混在了一起。--sort path 或 --sections 可让各文件夹保持完整。</translation>
    </message>
    <message>
        <source>--restore brings back what was removed.</source>
        <translation>--restore 可找回已移除的内容。</translation>
    </message>
    <message>
        <source>Sections are part of the flow layout, so --layout cells cannot have --sections.</source>
        <translation>分区属于流式布局，因此 --layout cells 不能与 --sections 同用。</translation>
    </message>
    <message>
        <source>The first argument names the new board, but &apos;%1&apos; is an input.</source>
        <translation>第一个参数应为新图板的名称，但“%1”是输入文件。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Look in the folders inside folders too.</source>
        <translation>同时查找子文件夹。</translation>
    </message>
    <message>
        <source>Make a section of each folder or document.</source>
        <translation>为每个文件夹或文档建立一个分区。</translation>
    </message>
    <message>
        <source>Make one tile of a RAW file, its JPEG, video and sidecars.</source>
        <translation>将 RAW 文件及其 JPEG、视频和附属文件合为一个图块。</translation>
    </message>
    <message>
        <source>Add a time, such as +1:00 for an hour, to one camera&apos;s pictures. May be repeated.</source>
        <translation>为某台相机的图片加上一段时间，例如 +1:00 表示一小时。可重复使用。</translation>
    </message>
    <message>
        <source>Take two inputs, fronts and backs, in turn: forward, or reverse to take the backs from the end.</source>
        <translation>轮流从正面和背面两个输入中取用：forward，或用 reverse 从末尾开始取背面。</translation>
    </message>
    <message>
        <source>Whether a list begins with a header.</source>
        <translation>列表是否以表头开始。</translation>
    </message>
    <message>
        <source>The column of a list that holds the titles.</source>
        <translation>列表中存放标题的列。</translation>
    </message>
    <message>
        <source>A list&apos;s encoding, such as GBK or Windows-1252.</source>
        <translation>列表的编码，例如 GBK 或 Windows-1252。</translation>
    </message>
    <message>
        <source>Make a board from pictures, documents, folders and lists.</source>
        <translation>用图片、文档、文件夹和列表创建图板。</translation>
    </message>
    <message>
        <source>Each INPUT is a picture, a folder of pictures, a PDF or CBZ, or a .csv, .tsv or .txt list. Pictures are sorted by name; a list keeps its order unless --sort is given.</source>
        <translation>每个 INPUT 可以是图片、图片文件夹、PDF 或 CBZ，或 .csv、.tsv、.txt 列表。图片按名称排序；除非给出 --sort，列表保持原有顺序。</translation>
    </message>
    <message>
        <source>Fix the number of columns. 0, the default, fits the window.</source>
        <translation>固定列数。默认为 0，即随窗口宽度调整。</translation>
    </message>
    <message>
        <source>Add what is new to a board.</source>
        <translation>把新内容添加到图板。</translation>
    </message>
    <message>
        <source>Pictures that are on the board, or were removed from it, are skipped, and the order of the rest is left alone. With no INPUT, the board&apos;s folders are looked in again.</source>
        <translation>已在图板上或曾被移除的图片会被跳过，原有顺序保持不变。不给出 INPUT 时，会重新查看图板的文件夹。</translation>
    </message>
    <message>
        <source>Bring back the pictures that were removed.</source>
        <translation>找回已移除的图片。</translation>
    </message>
    <message>
        <source>Password for %1 (empty to give up): </source>
        <translation>%1 的密码（留空则放弃）：</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>密码不正确。</translation>
    </message>
    <message>
        <source>%1: the text is cut short.</source>
        <translation>%1：文字被截短。</translation>
    </message>
    <message>
        <source>--background takes a colour such as black or &apos;#1c1f26&apos;, not &apos;%1&apos;.</source>
        <translation>--background 需要 black 或 &apos;#1c1f26&apos; 这样的颜色，而不是“%1”。</translation>
    </message>
    <message>
        <source>PNG, JPEG, PDF: use N columns instead of the board&apos;s.</source>
        <translation>PNG、JPEG、PDF：排成 N 列，不使用图板的列数。</translation>
    </message>
    <message>
        <source>PNG, JPEG, PDF: run the rows from right to left.</source>
        <translation>PNG、JPEG、PDF：每行从右向左排列。</translation>
    </message>
    <message>
        <source>PNG, JPEG, PDF: a title above the tiles (a PDF has the board&apos;s by default).</source>
        <translation>PNG、JPEG、PDF：图块上方的标题（PDF 默认使用图板的标题）。</translation>
    </message>
    <message>
        <source>PNG, JPEG, PDF: list the numbers and titles beside the tiles.</source>
        <translation>PNG、JPEG、PDF：在图块旁列出编号和标题。</translation>
    </message>
    <message>
        <source>PNG, JPEG, PDF: do not round the tiles&apos; corners.</source>
        <translation>PNG、JPEG、PDF：图块不使用圆角。</translation>
    </message>
    <message>
        <source>PNG, JPEG: multiply the board&apos;s size by F (default 1).</source>
        <translation>PNG、JPEG：将图板尺寸缩放为 F 倍（默认为 1）。</translation>
    </message>
    <message>
        <source>PNG, JPEG: a colour or &apos;transparent&apos; (default white).</source>
        <translation>PNG、JPEG：背景颜色，或 transparent 表示透明（默认为白色）。</translation>
    </message>
    <message>
        <source>PDF: one of %1.</source>
        <translation>PDF：可选值为 %1。</translation>
    </message>
    <message>
        <source>PDF: turn the paper on its side.</source>
        <translation>PDF：使用横向纸张。</translation>
    </message>
    <message>
        <source>PDF: the margins in millimetres (default 12).</source>
        <translation>PDF：页边距，单位为毫米（默认为 12）。</translation>
    </message>
    <message>
        <source>PDF: leave the pages unnumbered.</source>
        <translation>PDF：不显示页码。</translation>
    </message>
    <message>
        <source>PDF: shrink the board to fit one page.</source>
        <translation>PDF：将图板缩小到一页。</translation>
    </message>
    <message>
        <source>PDF: start each section on a new page.</source>
        <translation>PDF：每个分区另起一页。</translation>
    </message>
    <message>
        <source>--save names the board to write, but &apos;%1&apos; is an input.</source>
        <translation>--save 指定要写入的图板，但“%1”是输入文件。</translation>
    </message>
    <message>
        <source>Run a recorded drag and print the order that it gives.</source>
        <translation>重放录制的拖动，并输出得到的顺序。</translation>
    </message>
    <message>
        <source>Prints JSON with the final order and every change of the slot shown. The options override the settings that the board and the trace start with.</source>
        <translation>以 JSON 输出最终顺序，以及预览格位的每一次变化。命令行选项优先于图板和轨迹的初始设置。</translation>
    </message>
    <message>
        <source>The share of a tile that &apos;rectangle&apos; needs covered, 0 to 0.95.</source>
        <translation>rectangle 策略要求图块被覆盖的比例，0 到 0.95。</translation>
    </message>
    <message>
        <source>Write the reordered board to OUT, replacing that file.</source>
        <translation>将重排后的图板写入 OUT，并替换该文件。</translation>
    </message>
    <message>
        <source>Run a recorded drag under every strategy and guard.</source>
        <translation>用每种策略和防抖方式重放录制的拖动。</translation>
    </message>
    <message>
        <source>Prints a table of where the tile would have landed and how many times the board would have reshuffled. The window&apos;s panel saves traces.</source>
        <translation>以表格列出图块在各种情况下的落点和图板的重排次数。轨迹可在窗口的设置面板中保存。</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move to Section</source>
        <translation>移到分区</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>Deleted “%1” from the board.</source>
        <translation>已从图板删除“%1”。</translation>
    </message>
    <message>
        <source>Interleave</source>
        <translation>交错排列</translation>
    </message>
    <message>
        <source>The fronts and the backs are in different sections. Move them into one first.</source>
        <translation>正面和背面位于不同的分区。请先把它们移到同一个分区。</translation>
    </message>
    <message>
        <source>Only pictures and pages can be rotated.</source>
        <translation>只有图片和页面可以旋转。</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>向右旋转(&amp;I)</translation>
    </message>
    <message>
        <source>I&amp;nterleave Fronts and Backs</source>
        <translation>交错排列正反面(&amp;N)</translation>
    </message>
    <message>
        <source>Backs in &amp;Order</source>
        <translation>背面为顺序(&amp;O)</translation>
    </message>
    <message>
        <source>Backs &amp;Reversed</source>
        <translation>背面为倒序(&amp;R)</translation>
    </message>
    <message>
        <source>Select &amp;Odd</source>
        <translation>选择奇数项(&amp;O)</translation>
    </message>
    <message>
        <source>Select E&amp;ven</source>
        <translation>选择偶数项(&amp;V)</translation>
    </message>
    <message>
        <source>Add Card</source>
        <translation>添加卡片</translation>
    </message>
    <message>
        <source>Add Empty Slot</source>
        <translation>添加空位</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move to Position</source>
        <translation>移到指定位置</translation>
    </message>
    <message>
        <source>Position, from 1 to %L1:</source>
        <translation>位置（1 到 %L1）：</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>倒序</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>随机打乱</translation>
    </message>
    <message>
        <source>Putting the tiles in order…</source>
        <translation>正在排列图块…</translation>
    </message>
    <message>
        <source>The order is as it was.</source>
        <translation>顺序保持不变。</translation>
    </message>
    <message>
        <source>The selected tiles are in that order already. Select none to arrange the whole board.</source>
        <translation>所选图块已经是这个顺序。取消选择即可排列整个图板。</translation>
    </message>
    <message>
        <source>The tiles are in that order already.</source>
        <translation>图块已经是这个顺序。</translation>
    </message>
    <message>
        <source>Looking for pictures…</source>
        <translation>正在查找图片…</translation>
    </message>
    <message>
        <source>No pictures were relinked.</source>
        <translation>未重新链接任何图片。</translation>
    </message>
    <message>
        <source>No pictures are missing.</source>
        <translation>没有丢失的图片。</translation>
    </message>
    <message>
        <source>Choose the Folder That Has the Missing Pictures</source>
        <translation>选择丢失的图片所在的文件夹</translation>
    </message>
    <message>
        <source>Find Missing Pictures</source>
        <translation>查找丢失的图片</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Leave Empty</source>
        <translation>保留空位</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Tile Size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>Columns wide</source>
        <translation>所占列数</translation>
    </message>
    <message>
        <source>Rows high</source>
        <translation>所占行数</translation>
    </message>
    <message>
        <source>The picture data could not be read.</source>
        <translation>无法读取图片数据。</translation>
    </message>
    <message>
        <source>%1 numbered</source>
        <translation>%1 编号副本</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>图板</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>正在导出“%1”…</translation>
    </message>
    <message>
        <source>The export failed, and nothing was written.</source>
        <translation>导出失败，未写入任何内容。</translation>
    </message>
    <message>
        <source>Missing Pictures</source>
        <translation>丢失的图片</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The export is done. Please note:</source>
        <translation>导出已完成。请注意：</translation>
    </message>
    <message>
        <source>Exported the pages to %1</source>
        <translation>已将页面导出到 %1</translation>
    </message>
    <message>
        <source>Exported the numbered copies to %1</source>
        <translation>已将编号副本导出到 %1</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>导出列表</translation>
    </message>
    <message>
        <source>CSV lists (*.csv)</source>
        <translation>CSV 列表 (*.csv)</translation>
    </message>
    <message>
        <source>Exported the list to %1</source>
        <translation>已将列表导出到 %1</translation>
    </message>
    <message>
        <source>Saved the board with its pictures in %1</source>
        <translation>已将图板连同图片保存到 %1</translation>
    </message>
    <message>
        <source>Text That Did Not Fit</source>
        <translation>放不下的文字</translation>
    </message>
    <message>
        <source>The export is done, but this text is cut short. Larger tiles hold more, and a PDF prints all the text below its pictures.</source>
        <translation>导出已完成，但以下文字被截短。更大的图块能容纳更多文字；PDF 会完整印出图片下方的文字。</translation>
    </message>
    <message>
        <source>Exported the picture to %1</source>
        <translation>已将图片导出到 %1</translation>
    </message>
    <message>
        <source>Exported the PDF to %1</source>
        <translation>已将 PDF 导出到 %1</translation>
    </message>
    <message>
        <source>Reading files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>未添加任何内容。</translation>
    </message>
    <message>
        <source>…and %L1 more.</source>
        <translation>……另有 %L1 项。</translation>
    </message>
    <message>
        <source>Not everything could be read.</source>
        <translation>部分内容无法读取。</translation>
    </message>
    <message>
        <source>Camera Clocks</source>
        <translation>相机时钟</translation>
    </message>
    <message>
        <source>No camera&apos;s clock can be shifted.</source>
        <translation>无法调整相机时钟。</translation>
    </message>
    <message>
        <source>Reading capture times…</source>
        <translation>正在读取拍摄时间…</translation>
    </message>
    <message>
        <source>No picture on the board states its time and its camera.</source>
        <translation>图板上没有记录了时间和相机的图片。</translation>
    </message>
    <message>
        <source>The files are not changed. To have the difference worked out, select two photos that two cameras took together, and choose Same Moment.</source>
        <translation>文件不会被更改。若要自动算出时差，请选中两台相机同时拍摄的两张照片，再选择“同一时刻”。</translation>
    </message>
    <message>
        <source>With these times, “%1” and “%2” were taken at the same moment.</source>
        <translation>按这些时间，“%1”与“%2”拍摄于同一时刻。</translation>
    </message>
    <message>
        <source>&amp;Add More</source>
        <translation>更多添加方式(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New Pictures from the Board&apos;s Folders</source>
        <translation>图板文件夹中的新图片(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Removed Pictures</source>
        <translation>已移除的图片(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fronts and Backs…</source>
        <translation>正面和背面(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Group RAW, JPEG and Sidecars as One Tile</source>
        <translation>将 RAW、JPEG 和附属文件合为一个图块(&amp;G)</translation>
    </message>
    <message>
        <source>Camera Cloc&amp;ks…</source>
        <translation>相机时钟(&amp;K)…</translation>
    </message>
    <message>
        <source>S&amp;ame Moment…</source>
        <translation>同一时刻(&amp;A)…</translation>
    </message>
    <message>
        <source>The encoding could not be recognised. Choose it below.</source>
        <translation>无法识别编码。请在下方选择。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>&amp;Sort</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>By &amp;Name</source>
        <translation>按名称(&amp;N)</translation>
    </message>
    <message>
        <source>By Time &amp;Taken</source>
        <translation>按拍摄时间(&amp;T)</translation>
    </message>
    <message>
        <source>By Time &amp;Modified</source>
        <translation>按修改时间(&amp;M)</translation>
    </message>
    <message>
        <source>By &amp;Colour</source>
        <translation>按颜色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Collision Strategy</source>
        <translation>碰撞策略(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>倒序(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;huffle</source>
        <translation>随机打乱(&amp;H)</translation>
    </message>
    <message>
        <source>Move to S&amp;tart</source>
        <translation>移到开头(&amp;T)</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Move to &amp;End</source>
        <translation>移到末尾(&amp;E)</translation>
    </message>
    <message>
        <source>Alt+End</source>
        <translation>Alt+End</translation>
    </message>
    <message>
        <source>Move to &amp;Position…</source>
        <translation>移到指定位置(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>创建副本(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete and &amp;Leave Empty</source>
        <translation>删除并保留空位(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Del</source>
        <translation>Ctrl+Del</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Save with &amp;Pictures…</source>
        <translation>连同图片保存(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Numbered Copies…</source>
        <translation>编号副本(&amp;N)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Contact Sheet (PD&amp;F)…</source>
        <translation>缩略图目录 PDF(&amp;F)…</translation>
    </message>
    <message>
        <source>One &amp;Picture…</source>
        <translation>单张拼图(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;CSV List…</source>
        <translation>CSV 列表(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Samp&amp;le</source>
        <translation>打开示例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Find &amp;Missing Pictures…</source>
        <translation>查找丢失的图片(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>在图板上</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>移动焦点</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>方向键、Home、End、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Find a title</source>
        <translation>查找标题</translation>
    </message>
    <message>
        <source>Type its beginning</source>
        <translation>输入标题的开头</translation>
    </message>
    <message>
        <source>Select a run</source>
        <translation>连续选择</translation>
    </message>
    <message>
        <source>Shift+click, Shift+arrows</source>
        <translation>Shift+单击、Shift+方向键</translation>
    </message>
    <message>
        <source>Select one more</source>
        <translation>加选一个</translation>
    </message>
    <message>
        <source>Ctrl+click, Ctrl+Space</source>
        <translation>Ctrl+单击、Ctrl+空格键</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>拿起</translation>
    </message>
    <message>
        <source>Space, or a long press</source>
        <translation>空格键或长按</translation>
    </message>
    <message>
        <source>Large preview</source>
        <translation>大图预览</translation>
    </message>
    <message>
        <source>Enter, or a double click</source>
        <translation>回车键或双击</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or a pinch</source>
        <translation>Ctrl+滚轮或双指捏合</translation>
    </message>
    <message>
        <source>While a tile is lifted</source>
        <translation>拿起图块后</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>放下</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>空格键或回车键</translation>
    </message>
    <message>
        <source>The other of swap and insert</source>
        <translation>切换交换/插入</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>按住 Shift</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Escape, or a right click</source>
        <translation>Esc 或右键单击</translation>
    </message>
    <message>
        <source>About SwapGrid</source>
        <translation>关于 SwapGrid</translation>
    </message>
    <message>
        <source>Put pictures and cards in order by eye, then take away numbered files, a PDF or one picture.</source>
        <translation>直观地排列图片和卡片，再导出为带编号的文件、PDF 或一张拼图。</translation>
    </message>
    <message>
        <source>Running on Qt %1.</source>
        <translation>运行于 Qt %1。</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About SwapGrid</source>
        <translation>关于 SwapGrid(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>图块(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游戏(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Pi&amp;nned</source>
        <translation>固定(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>其他(&amp;O)…</translation>
    </message>
    <message>
        <source>Add &amp;Pictures…</source>
        <translation>添加图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Add E&amp;mpty Slot</source>
        <translation>添加空位(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;Large Preview</source>
        <translation>大图预览(&amp;L)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>A&amp;ppearance</source>
        <translation>外观(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Collision Overlay</source>
        <translation>显示碰撞检测(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>The slot that the tile covers most, once it covers enough.</source>
        <translation>被图块覆盖最多，且达到重叠比例的格位。</translation>
    </message>
    <message>
        <source>The slot under the pointer, wherever you hold the tile.</source>
        <translation>指针所在的格位，与抓住图块的哪里无关。</translation>
    </message>
    <message>
        <source>The touched slot whose corner is nearest the tile’s own.</source>
        <translation>碰到的格位中，角点离图块角点最近的一个。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Any overlap</source>
        <translation>有重叠即可</translation>
    </message>
    <message>
        <source>More than half</source>
        <translation>超过一半</translation>
    </message>
    <message>
        <source>More than two thirds</source>
        <translation>超过三分之二</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>No motion</source>
        <translation>无动画</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形重叠</translation>
    </message>
    <message>
        <source>Nearest corner</source>
        <translation>最近角点</translation>
    </message>
    <message>
        <source>Pointer inside</source>
        <translation>指针位置</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>Repeat lock</source>
        <translation>防重复锁</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>The two tiles exchange places.</source>
        <translation>两个图块互换位置。</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>The tiles between shift along.</source>
        <translation>中间的图块依次挪动。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠比例</translation>
    </message>
    <message>
        <source>How much of a slot the Rectangle strategy needs covered.</source>
        <translation>“矩形重叠”策略要求格位被覆盖多少。</translation>
    </message>
    <message>
        <source>What keeps tiles from flickering.</source>
        <translation>防止图块来回跳动的方式。</translation>
    </message>
    <message>
        <source>Lock time</source>
        <translation>锁定时间</translation>
    </message>
    <message>
        <source>The least time between two reshuffles.</source>
        <translation>两次重排之间的最短间隔。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画时长</translation>
    </message>
    <message>
        <source>How long tiles glide. This is yours, and is not saved with the board.</source>
        <translation>图块滑动所用的时间。这是个人设置，不随图板保存。</translation>
    </message>
    <message>
        <source>Never flickers, wherever you rest.</source>
        <translation>无论停在哪里，都不会来回跳动。</translation>
    </message>
    <message>
        <source>Bars the slot just left; may flicker among several.</source>
        <translation>不会回到刚离开的格位，但仍可能在多个格位间跳动。</translation>
    </message>
    <message>
        <source>Reacts at first touch, and flickers between slots.</source>
        <translation>一碰到就响应，会在格位间来回跳动。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Fit whole</source>
        <translation>完整显示</translation>
    </message>
    <message>
        <source>Fill the tile</source>
        <translation>填满图块</translation>
    </message>
    <message>
        <source>As many as fit</source>
        <translation>自动适应</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>图块宽度</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>图块高度</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Board title</source>
        <translation>图板标题</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Lock closed</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Lock open</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>showing %1</source>
        <translation>正在预览 %1</translation>
    </message>
    <message>
        <source>%1 is waiting</source>
        <translation>%1 等待中</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>保持中</translation>
    </message>
    <message>
        <source>no hit</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>正在读取未保存的内容…</translation>
    </message>
    <message>
        <source>Unsaved work was found, but could not be read. It has been set aside, with .damaged added to its name.</source>
        <translation>发现了未保存的内容，但无法读取。文件已另行保留，名称后加上了 .damaged。</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>恢复未保存的内容</translation>
    </message>
    <message>
        <source>SwapGrid ended on %1 with unsaved changes to “%2”.</source>
        <translation>SwapGrid 于 %1 退出时，“%2”还有未保存的更改。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>No page %1</source>
        <translation>没有第 %1 页</translation>
    </message>
    <message>
        <source>The board has no pictures.</source>
        <translation>图板中没有图片。</translation>
    </message>
    <message>
        <source>Cards have no page, and are left out: %1</source>
        <translation>卡片不占页面，已略去：%1</translation>
    </message>
    <message>
        <source>The margins leave no room on this paper.</source>
        <translation>页边距过大，纸上已没有空间。</translation>
    </message>
    <message>
        <source>Its digital signature holds only for the original, and is not kept.</source>
        <translation>其数字签名仅对原文件有效，未予保留。</translation>
    </message>
    <message>
        <source>Its tags for screen readers are not kept.</source>
        <translation>其供屏幕阅读器使用的标签未予保留。</translation>
    </message>
    <message>
        <source>Its pages are not protected by a password in the new file.</source>
        <translation>其页面在新文件中不受密码保护。</translation>
    </message>
    <message>
        <source>Its XFA form is not kept; ordinary form fields are.</source>
        <translation>其 XFA 表单未予保留；普通表单域已保留。</translation>
    </message>
    <message>
        <source>Its attachments are left out, because some of its pages are.</source>
        <translation>由于略去了部分页面，其附件也已略去。</translation>
    </message>
    <message>
        <source>Damaged or cut off</source>
        <translation>已损坏或不完整</translation>
    </message>
    <message>
        <source>Not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>This build cannot write a PDF page by page, because it lacks qpdf.</source>
        <translation>此版本缺少 qpdf，无法逐页写入 PDF。</translation>
    </message>
    <message>
        <source>It is not a folder.</source>
        <translation>这不是文件夹。</translation>
    </message>
    <message>
        <source>The folder is not empty. Choose a new name.</source>
        <translation>文件夹不为空。请换一个名称。</translation>
    </message>
    <message>
        <source>The board numbers each section from 1, but copies in one folder are numbered straight through. Section folders make them agree.</source>
        <translation>图板的每个分区都从 1 开始编号，而同一文件夹中的副本是连续编号的。按分区建立文件夹即可使两者一致。</translation>
    </message>
    <message>
        <source>The copies&apos; numbers differ from the board&apos;s, because cards and empty slots take a number only on the board.</source>
        <translation>副本的编号与图板上的不同，因为卡片和空位只在图板上占用编号。</translation>
    </message>
    <message>
        <source>%L1 new</source>
        <translation>新增 %L1 个</translation>
    </message>
    <message>
        <source>%L1 renamed</source>
        <translation>重命名 %L1 个</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>移除 %L1 个</translation>
    </message>
    <message>
        <source>%L1 unchanged</source>
        <translation>%L1 个不变</translation>
    </message>
    <message>
        <source>The folder holds these pictures under other numbers, and two orders would mix: %1</source>
        <translation>文件夹中已有这些图片，但编号不同，两种顺序会混在一起：%1</translation>
    </message>
    <message>
        <source>These files are in the way: %1</source>
        <translation>这些文件已占用所需的名称：%1</translation>
    </message>
    <message>
        <source>These files were changed or put on the board since they were exported, and are left as they are: %1</source>
        <translation>这些文件在导出后被修改过或已放上图板，因此保持原样：%1</translation>
    </message>
    <message>
        <source>This link is in the way.</source>
        <translation>此链接已占用所需的名称。</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>无法写入该文件夹。</translation>
    </message>
    <message>
        <source>Another export is writing to this folder.</source>
        <translation>另一项导出正在写入此文件夹。</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>未复制任何文件。</translation>
    </message>
    <message>
        <source>The name pattern is empty.</source>
        <translation>名称模板为空。</translation>
    </message>
    <message>
        <source>A name can hold {n}, {name}, {title} and {section}, but not %1.</source>
        <translation>名称中可以使用 {n}、{name}、{title} 和 {section}，但不能使用 %1。</translation>
    </message>
    <message>
        <source>A name cannot hold a slash.</source>
        <translation>名称中不能含有斜杠。</translation>
    </message>
    <message>
        <source>Two files would be named “%1”.</source>
        <translation>会有两个文件都叫“%1”。</translation>
    </message>
    <message>
        <source>Put {n} into the name.</source>
        <translation>请在名称中加入 {n}。</translation>
    </message>
    <message>
        <source>These files are copied as they are, not rotated: %1</source>
        <translation>这些文件按原样复制，不作旋转：%1</translation>
    </message>
    <message numerus="yes">
        <source>Resized copies go without the %Ln companion file(s).</source>
        <translation>
            <numerusform>缩小的副本不带 %Ln 个附属文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>This part of the board has no pictures.</source>
        <translation>图板的这一部分没有图片。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>None of the board&apos;s pictures can be read.</source>
        <translation>图板中的图片均无法读取。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 个</translation>
    </message>
    <message>
        <source>File not found</source>
        <translation>找不到文件</translation>
    </message>
    <message>
        <source>Not a file</source>
        <translation>不是文件</translation>
    </message>
    <message>
        <source>No permission to read it</source>
        <translation>没有读取权限</translation>
    </message>
    <message>
        <source>The folder cannot be made there.</source>
        <translation>无法在该位置创建文件夹。</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>图板中没有图块。</translation>
    </message>
    <message>
        <source>At this scale the picture would be smaller than a pixel.</source>
        <translation>按此比例，图片将不足一个像素。</translation>
    </message>
    <message>
        <source>The picture would be %1 × %2 pixels. The limit is %3 megapixels, and %4 pixels a side. Choose a smaller scale, or export a PDF.</source>
        <translation>图片将达到 %1 × %2 像素，而上限为 %3 百万像素、每边 %4 像素。请减小比例，或改为导出 PDF。</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
        <source>The name must end in .png or .jpg.</source>
        <translation>名称必须以 .png 或 .jpg 结尾。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>The PDF could not be started.</source>
        <translation>无法创建 PDF。</translation>
    </message>
    <message>
        <source>The PDF would be larger than 2 GB. Use more columns, or export the board in parts.</source>
        <translation>PDF 将超过 2 GB。请增加列数，或将图板分批导出。</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>%1, in full</source>
        <translation>%1，全文</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>续</translation>
    </message>
    <message>
        <source>Section “%1”</source>
        <translation>分区“%1”</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>Tile %1, “%2”</source>
        <translation>图块 %1“%2”</translation>
    </message>
    <message>
        <source>%1, in “%2”</source>
        <translation>%1（位于“%2”）</translation>
    </message>
    <message>
        <source>One of the two photos does not state its time or its camera.</source>
        <translation>两张照片中有一张没有记录时间或相机。</translation>
    </message>
    <message>
        <source>Both photos are from the same camera model.</source>
        <translation>两张照片来自同一型号的相机。</translation>
    </message>
    <message>
        <source>“%1” is not a time to add. Write hours and minutes, such as +1:00, -0:02:30 or +365d 1:00.</source>
        <translation>“%1”不是有效的时间偏移。请写出小时和分钟，例如 +1:00、-0:02:30 或 +365d 1:00。</translation>
    </message>
    <message>
        <source>The folder cannot be read</source>
        <translation>无法读取文件夹</translation>
    </message>
    <message>
        <source>The name is not UTF-8; rename it</source>
        <translation>名称不是 UTF-8 编码，请重命名</translation>
    </message>
    <message>
        <source>Sections cannot be interleaved.</source>
        <translation>分区不能交错排列。</translation>
    </message>
    <message>
        <source>The columns and rows were not used, because a board with sections has no cells.</source>
        <translation>未使用列号和行号，因为带分区的图板没有单元格。</translation>
    </message>
    <message>
        <source>No pictures found.</source>
        <translation>未找到图片。</translation>
    </message>
    <message>
        <source>The board remembers no folder. Name the one to look in.</source>
        <translation>图板没有记住任何文件夹。请指定要查找的文件夹。</translation>
    </message>
    <message>
        <source>The sections were left out, because the cell layout has none.</source>
        <translation>已略去分区，因为单元格布局没有分区。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hidden file(s)</source>
        <translation>
            <numerusform>%Ln 个隐藏文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln 个文档</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln non-picture file(s)</source>
        <translation>
            <numerusform>%Ln 个非图片文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln subfolder(s)</source>
        <translation>
            <numerusform>%Ln 个子文件夹</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over %1.</source>
        <translation>已略过 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s)</source>
        <translation>
            <numerusform>%Ln 张图片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln 张卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln companion file(s)</source>
        <translation>
            <numerusform>%Ln 个附属文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln section(s)</source>
        <translation>
            <numerusform>%Ln 个分区</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln already on the board</source>
        <translation>
            <numerusform>%Ln 个已在图板上的项目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln removed earlier</source>
        <translation>
            <numerusform>%Ln 个先前移除的项目</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing new was found.</source>
        <translation>没有发现新内容。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Skipped %1.</source>
        <translation>已跳过 %1。</translation>
    </message>
    <message>
        <source>The board&apos;s folder is no longer there</source>
        <translation>图板的文件夹已不存在</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1，第 %2 页</translation>
    </message>
    <message>
        <source>Found none of the missing pictures.</source>
        <translation>丢失的图片一张也没有找到。</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln missing picture(s).</source>
        <translation>
            <numerusform>找到了 %Ln 张丢失的图片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still missing.</source>
        <translation>
            <numerusform>仍有 %Ln 个文件未找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 could not be told from others of the same name.</source>
        <translation>有 %L1 张因存在同名文件而无法确定。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) had no date and went by the file&apos;s modified time.</source>
        <translation>
            <numerusform>%Ln 张图片没有拍摄日期，已按文件的修改时间排序。</numerusform>
        </translation>
    </message>
    <message>
        <source>Encrypted in a way that cannot be read</source>
        <translation>采用了无法读取的加密方式</translation>
    </message>
    <message>
        <source>A page unpacks to over the limit of %1 MiB</source>
        <translation>有一页解压后超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Unpacks to over the limit of %1 GiB</source>
        <translation>解压后超过 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>Holds no pictures</source>
        <translation>其中没有图片</translation>
    </message>
    <message>
        <source>Not a picture file</source>
        <translation>不是图片文件</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>No decoder for %1</source>
        <translation>没有 %1 解码器</translation>
    </message>
    <message>
        <source>The file has no page %1</source>
        <translation>文件没有第 %1 页</translation>
    </message>
    <message>
        <source>Over the limit of %L1 pages</source>
        <translation>超过 %L1 页的上限</translation>
    </message>
    <message>
        <source>Over the limit of %1 megapixels</source>
        <translation>超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>No decoder for %1: built without %2</source>
        <translation>没有 %1 解码器：构建时未包含 %2</translation>
    </message>
    <message>
        <source>Needs a password</source>
        <translation>需要密码</translation>
    </message>
    <message>
        <source>Its metadata cannot be written: %1</source>
        <translation>无法写入其元数据：%1</translation>
    </message>
    <message>
        <source>This copy of SwapGrid was built without Exiv2, so it cannot read capture times or write a photo&apos;s metadata.</source>
        <translation>此 SwapGrid 构建时未包含 Exiv2，因此无法读取拍摄时间或写入照片的元数据。</translation>
    </message>
    <message>
        <source>Drag a ball to throw it. Or Space grabs one, the arrows move it and Space lets go.</source>
        <translation>拖动小球即可抛出。也可以按空格键抓住，用方向键移动，再按空格键松开。</translation>
    </message>
    <message>
        <source>More balls</source>
        <translation>多球</translation>
    </message>
    <message>
        <source>Wide paddle</source>
        <translation>加宽挡板</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>生命 +1</translation>
    </message>
    <message>
        <source>Move the paddle with the mouse or the arrows. Click or press Space to serve.</source>
        <translation>用鼠标或方向键移动挡板。单击或按空格键发球。</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>打砖块</translation>
    </message>
    <message>
        <source>Break the wall, and catch what falls.</source>
        <translation>打碎砖墙，接住掉落的道具。</translation>
    </message>
    <message>
        <source>Click or press Space to start</source>
        <translation>单击或按空格键开始</translation>
    </message>
    <message>
        <source>Click or press Space to play again</source>
        <translation>单击或按空格键再玩一次</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>您赢了！</translation>
    </message>
    <message>
        <source>The wall is down, with a score of %L1.</source>
        <translation>砖墙已全部打碎，得分 %L1。</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>您的得分是 %L1。</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>得分 %L1</translation>
    </message>
    <message>
        <source>Bricks left: %L1</source>
        <translation>剩余砖块：%L1</translation>
    </message>
    <message>
        <source>Click or press Space to drop the claw. Large things come up slowly.</source>
        <translation>单击或按空格键放下抓钩。东西越大，拉得越慢。</translation>
    </message>
    <message>
        <source>Claw</source>
        <translation>抓宝</translation>
    </message>
    <message>
        <source>Haul up treasure worth %L1 in %L2 seconds. Mind the stones.</source>
        <translation>在 %L2 秒内抓到价值 %L1 的宝物。当心石头。</translation>
    </message>
    <message>
        <source>Level %L1 cleared</source>
        <translation>第 %L1 关通过</translation>
    </message>
    <message>
        <source>A time bonus of %L1 makes your score %L2.</source>
        <translation>加上时间奖励 %L1 分，总分为 %L2。</translation>
    </message>
    <message>
        <source>Click or press Space to dig deeper</source>
        <translation>单击或按空格键继续深挖</translation>
    </message>
    <message>
        <source>Every level cleared, with a score of %L1.</source>
        <translation>全部通关，得分 %L1。</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>You were %L1 short. Your score is %L2.</source>
        <translation>还差 %L1 分过关。您的得分是 %L2。</translation>
    </message>
    <message>
        <source>Level %L1 of %L2</source>
        <translation>第 %L1 关，共 %L2 关</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弹球</translation>
    </message>
    <message>
        <source>Rearranged only the selected tiles.</source>
        <translation>只重新排列了所选图块。</translation>
    </message>
    <message numerus="yes">
        <source>A pinned tile is in the way of %Ln tile(s).</source>
        <translation>
            <numerusform>有 %Ln 个图块被固定的图块挡住了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch to Cells</source>
        <translation>切换到单元格布局</translation>
    </message>
    <message>
        <source>Switch to Flow</source>
        <translation>切换到流式布局</translation>
    </message>
    <message>
        <source>No tile has free cells above it to rise into.</source>
        <translation>所有图块的上方都没有可供上移的空闲单元格。</translation>
    </message>
    <message>
        <source>Close Gaps</source>
        <translation>消除空隙</translation>
    </message>
    <message>
        <source>Among tiles of mixed sizes, one swap can shift many. In cells, the rest stay put.</source>
        <translation>图块大小不一时，一次交换可能牵动许多图块。在单元格布局中，其余图块会留在原位。</translation>
    </message>
    <message>
        <source>&amp;Photos</source>
        <translation>照片(&amp;P)</translation>
    </message>
    <message>
        <source>Put a shoot in order, and take away numbered copies.</source>
        <translation>为一组照片排好顺序，再导出编号副本。</translation>
    </message>
    <message>
        <source>Pa&amp;ges</source>
        <translation>页面(&amp;G)</translation>
    </message>
    <message>
        <source>Order scans or PDF pages, and bind them without loss.</source>
        <translation>排列扫描件或 PDF 页面，再无损地合订成册。</translation>
    </message>
    <message>
        <source>&amp;Tier List</source>
        <translation>分级榜(&amp;T)</translation>
    </message>
    <message>
        <source>Rank things in coloured rows, and share one picture.</source>
        <translation>用彩色的行评定等级，再以一张图片分享。</translation>
    </message>
    <message>
        <source>&amp;Storyboard</source>
        <translation>分镜脚本(&amp;S)</translation>
    </message>
    <message>
        <source>Frames with notes, in scenes, for a PDF.</source>
        <translation>按场景排列带备注的画面，再导出为 PDF。</translation>
    </message>
    <message>
        <source>&amp;Chart or Plan</source>
        <translation>榜单或平面图(&amp;C)</translation>
    </message>
    <message>
        <source>Tiles of any size that stay where you put them.</source>
        <translation>图块大小随意，放在哪里就留在哪里。</translation>
    </message>
    <message>
        <source>New Board</source>
        <translation>新建图板</translation>
    </message>
    <message>
        <source>Section %L1</source>
        <translation>分区 %L1</translation>
    </message>
    <message>
        <source>Sections need the flow layout. Switching moves no tile.</source>
        <translation>分区需要流式布局。切换不会移动任何图块。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>添加分区</translation>
    </message>
    <message>
        <source>Section from Selection</source>
        <translation>用所选内容创建分区</translation>
    </message>
    <message>
        <source>A pinned tile keeps its place. Unpin it to move it.</source>
        <translation>固定的图块会留在原位，取消固定后才能移动。</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln tile(s) to “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 个图块移到“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Section Colour</source>
        <translation>分区颜色</translation>
    </message>
    <message>
        <source>Exclude Section</source>
        <translation>不导出分区</translation>
    </message>
    <message>
        <source>Include Section</source>
        <translation>恢复导出分区</translation>
    </message>
    <message>
        <source>Delete Heading</source>
        <translation>删除分区标题</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>未分级</translation>
    </message>
    <message>
        <source>Scene 1</source>
        <translation>场景 1</translation>
    </message>
    <message>
        <source>By &amp;Folder and Name</source>
        <translation>按文件夹和名称(&amp;F)</translation>
    </message>
    <message>
        <source>Close &amp;Gaps</source>
        <translation>消除空隙(&amp;G)</translation>
    </message>
    <message>
        <source>Pa&amp;ges as PDF or CBZ…</source>
        <translation>逐页 PDF 或 CBZ(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Alt+arrows, or drag an edge</source>
        <translation>Alt+方向键，或拖动边缘</translation>
    </message>
    <message>
        <source>Send to a section</source>
        <translation>移到分区</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 到 9</translation>
    </message>
    <message>
        <source>&amp;Sections</source>
        <translation>分区(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Move to Section</source>
        <translation>移到分区(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add Section</source>
        <translation>添加分区(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Section from &amp;Selection</source>
        <translation>用所选内容创建分区(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Folded</source>
        <translation>折叠(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Delete Heading</source>
        <translation>删除分区标题(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;olour…</source>
        <translation>颜色(&amp;O)…</translation>
    </message>
    <message>
        <source>Fit &amp;Width</source>
        <translation>适合宽度(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>&amp;Fit Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流式</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Tiles follow one another, like words.</source>
        <translation>图块像文字一样依次排列。</translation>
    </message>
    <message>
        <source>Each tile keeps its own place.</source>
        <translation>每个图块各守其位。</translation>
    </message>
    <message>
        <source>Sizes stay with the places</source>
        <translation>大小随位置而定</translation>
    </message>
    <message>
        <source>A tile takes the size of the tile that it is swapped with, as on a chart.</source>
        <translation>交换时图块会采用对方的大小，就像榜单那样。</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>按需增加</translation>
    </message>
    <message>
        <source>Above the tiles</source>
        <translation>图块上方</translation>
    </message>
    <message>
        <source>Beside the tiles</source>
        <translation>图块旁边</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>分区标题</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Over the picture</source>
        <translation>叠在图片上</translation>
    </message>
    <message>
        <source>Below the picture</source>
        <translation>图片下方</translation>
    </message>
    <message>
        <source>Through the board</source>
        <translation>整个图板连续编号</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Add &amp;Card</source>
        <translation>添加卡片(&amp;C)</translation>
    </message>
    <message>
        <source>“%1” needs both a column and a row to have a place.</source>
        <translation>“%1”需要同时给出列号和行号才能确定位置。</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>“%1”既不是 yes，也不是 no。</translation>
    </message>
    <message>
        <source>Enter the password of “%1”. It will not be stored.</source>
        <translation>请输入“%1”的密码。密码不会被保存。</translation>
    </message>
    <message>
        <source>Sections follow the order of the tiles, so a board with sections cannot use cells. Delete their headings first.</source>
        <translation>分区依赖图块的顺序，因此带分区的图板不能使用单元格布局。请先删除分区标题。</translation>
    </message>
    <message>
        <source>The layout was not changed.</source>
        <translation>布局未改变。</translation>
    </message>
    <message>
        <source>&amp;Excluded from Exports</source>
        <translation>不导出(&amp;E)</translation>
    </message>
    <message>
        <source>From 1 in each section</source>
        <translation>每个分区从 1 开始</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>not exported</source>
        <translation>不导出</translation>
    </message>
    <message>
        <source>Another program has changed it meanwhile, so nothing was written. Run the command again.</source>
        <translation>其间另一个程序更改了该文件，因此未写入任何内容。请重新运行该命令。</translation>
    </message>
    <message>
        <source>The table would reach below the last possible row.</source>
        <translation>表格会超出允许的最后一行。</translation>
    </message>
    <message>
        <source>The board now follows the changed document.</source>
        <translation>图板已与更改后的文档保持一致。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln new page(s).</source>
        <translation>
            <numerusform>已添加 %Ln 个新页面。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln page(s) that it no longer has.</source>
        <translation>
            <numerusform>已移除文档中不再存在的 %Ln 个页面。</numerusform>
        </translation>
    </message>
    <message>
        <source>A page that you removed earlier may be among the new ones.</source>
        <translation>新页面中可能包含您先前移除的页面。</translation>
    </message>
    <message>
        <source>Each cell was taken for a tile, as in a timetable.</source>
        <translation>每个单元格都被当作一个图块，如同课程表。</translation>
    </message>
    <message>
        <source>The table has %L1 columns; the limit is %L2.</source>
        <translation>表格有 %L1 列；上限是 %L2 列。</translation>
    </message>
    <message>
        <source>“%1” is not a crop such as 0 0 0.5 1.</source>
        <translation>“%1”不是形如 0 0 0.5 1 的裁剪范围。</translation>
    </message>
    <message>
        <source>“%1” is not a focus such as 0.5 0.2.</source>
        <translation>“%1”不是形如 0.5 0.2 的焦点。</translation>
    </message>
    <message>
        <source>expected a width and a height in pixels, such as [4000, 3000].</source>
        <translation>应为以像素计的宽度和高度，例如 [4000, 3000]。</translation>
    </message>
    <message>
        <source>expected x, y, width and height as shares from 0 to 1, such as [0, 0, 0.5, 1].</source>
        <translation>应为 x、y、宽度和高度，以 0 到 1 的比例表示，例如 [0, 0, 0.5, 1]。</translation>
    </message>
    <message>
        <source>expected x and y as shares from 0 to 1, such as [0.5, 0.2].</source>
        <translation>应为 x 和 y，以 0 到 1 的比例表示，例如 [0.5, 0.2]。</translation>
    </message>
    <message>
        <source>This trace is from before SwapGrid 1.2, which changed the rules for cells and for inserting several tiles. It may end otherwise than it did.</source>
        <translation>此轨迹记录于 SwapGrid 1.2 之前。该版本更改了单元格和插入多个图块的规则，因此结果可能与当时不同。</translation>
    </message>
    <message>
        <source>No window can be opened, because no display was found. Check DISPLAY or WAYLAND_DISPLAY.
The commands new, add, list, export, rename, replay and compare need none: see &apos;swapgrid --help&apos;.</source>
        <translation>未找到显示器，无法打开窗口。请检查 DISPLAY 或 WAYLAND_DISPLAY。
命令 new、add、list、export、rename、replay 和 compare 不需要显示器：请参阅 &apos;swapgrid --help&apos;。</translation>
    </message>
    <message>
        <source>The export is done, but the pictures above could not be read.</source>
        <translation>导出已完成，但无法读取上述图片。</translation>
    </message>
    <message>
        <source>--rows needs --layout justified or --layout cells.</source>
        <translation>--rows 需要与 --layout justified 或 --layout cells 一起使用。</translation>
    </message>
    <message>
        <source>flow for a sequence, cells for tiles that keep their places, or justified for full rows of whole pictures.</source>
        <translation>flow 用于序列，cells 用于位置固定的图块，justified 用完整的图片排满各行。</translation>
    </message>
    <message>
        <source>Justified: make a collage of N rows. Cells: show at least N rows.</source>
        <translation>两端对齐：制作 N 行的拼贴画。单元格：至少显示 N 行。</translation>
    </message>
    <message>
        <source>Crop away plain black or white borders.</source>
        <translation>裁去纯黑或纯白的边框。</translation>
    </message>
    <message>
        <source>Halve every picture or page that is wider than tall.</source>
        <translation>将每张宽度大于高度的图片或页面一分为二。</translation>
    </message>
    <message>
        <source>Nothing was renamed.</source>
        <translation>未重命名任何文件。</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %Ln file(s).</source>
        <translation>
            <numerusform>已重命名 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose either --name or --undo.</source>
        <translation>--name 和 --undo 只能选择其一。</translation>
    </message>
    <message>
        <source>Number the original files where they are.</source>
        <translation>就地为原始文件编号。</translation>
    </message>
    <message>
        <source>Prints each change and makes it. Companions and sidecars go along, the board follows, and no file is ever replaced.</source>
        <translation>列出并执行每项更改。伴随文件和附属文件一同更名，图板随之更新，且绝不会替换任何文件。</translation>
    </message>
    <message>
        <source>The names, from {n}, {name}, {title} and {section} (default &apos;{n}_{name}&apos;).</source>
        <translation>文件名，由 {n}、{name}、{title} 和 {section} 组成（默认为 &apos;{n}_{name}&apos;）。</translation>
    </message>
    <message>
        <source>Only print the changes.</source>
        <translation>仅列出更改。</translation>
    </message>
    <message>
        <source>Take the last rename back.</source>
        <translation>撤销上一次重命名。</translation>
    </message>
    <message>
        <source>Looking for borders…</source>
        <translation>正在查找边框…</translation>
    </message>
    <message>
        <source>Nothing was trimmed.</source>
        <translation>没有裁去任何内容。</translation>
    </message>
    <message>
        <source>Trim Borders</source>
        <translation>裁去边框</translation>
    </message>
    <message numerus="yes">
        <source>Trimmed %Ln picture(s).</source>
        <translation>
            <numerusform>已为 %Ln 张图片裁去边框。</numerusform>
        </translation>
    </message>
    <message>
        <source>No plain white or black borders were found.</source>
        <translation>没有找到纯白或纯黑的边框。</translation>
    </message>
    <message>
        <source>Reading the pictures&apos; sizes…</source>
        <translation>正在读取图片尺寸…</translation>
    </message>
    <message>
        <source>None of these is wider than tall. To split one all the same, select it alone.</source>
        <translation>这些图片的宽度都不大于高度。若仍要拆分某一张，请单独选中它。</translation>
    </message>
    <message>
        <source>Split in Two</source>
        <translation>一分为二</translation>
    </message>
    <message>
        <source>Nothing was split.</source>
        <translation>没有拆分任何内容。</translation>
    </message>
    <message>
        <source>Reset Crop and Frame</source>
        <translation>重置裁剪和取景</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>&amp;Frame and Crop</source>
        <translation>取景和裁剪(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Frame Pictures in Their Tiles</source>
        <translation>在图块内取景(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>&amp;Crop…</source>
        <translation>裁剪(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>&amp;Trim Borders</source>
        <translation>裁去边框(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Split in Two…</source>
        <translation>一分为二(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Reset Crop and Frame</source>
        <translation>重置裁剪和取景(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>打印(&amp;T)…</translation>
    </message>
    <message>
        <source>Rename Ori&amp;ginals…</source>
        <translation>重命名原始文件(&amp;G)…</translation>
    </message>
    <message>
        <source>Switch to Justified</source>
        <translation>切换到两端对齐</translation>
    </message>
    <message>
        <source>Justified tiles take their sizes from their pictures.</source>
        <translation>两端对齐的图块按图片的形状确定大小。</translation>
    </message>
    <message>
        <source>Co&amp;llage</source>
        <translation>拼贴画(&amp;L)</translation>
    </message>
    <message>
        <source>Whole photos in full rows, printed on one page.</source>
        <translation>完整的照片排满各行，打印在一页上。</translation>
    </message>
    <message>
        <source>Recent boards</source>
        <translation>最近的图板</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>Renaming…</source>
        <translation>正在重命名…</translation>
    </message>
    <message>
        <source>Rename Originals</source>
        <translation>重命名原始文件</translation>
    </message>
    <message>
        <source>Join Sections</source>
        <translation>合并分区</translation>
    </message>
    <message>
        <source>Each section is sorted by itself.</source>
        <translation>每个分区单独排序。</translation>
    </message>
    <message>
        <source>Join and Sort Together</source>
        <translation>合并后一起排序</translation>
    </message>
    <message>
        <source>Each section is in that order already.</source>
        <translation>每个分区都已是该顺序。</translation>
    </message>
    <message>
        <source>&amp;Edit Title and Note</source>
        <translation>编辑标题和备注(&amp;E)</translation>
    </message>
    <message>
        <source>These files exist. Replace them?

%1</source>
        <translation>以下文件已存在。要替换吗？

%1</translation>
    </message>
    <message numerus="yes">
        <source>The export is done, but %Ln picture(s) could not be read:</source>
        <translation>
            <numerusform>导出已完成，但有 %Ln 张图片无法读取：</numerusform>
        </translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>The printer reported an error.</source>
        <translation>打印机报告了错误。</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>The board was not printed.</source>
        <translation>图板未能打印。</translation>
    </message>
    <message>
        <source>Sent the board to the printer.</source>
        <translation>已将图板发送到打印机。</translation>
    </message>
    <message>
        <source>This build of SwapGrid lacks Qt Print Support. Export a contact sheet instead.</source>
        <translation>此版本的 SwapGrid 缺少 Qt Print Support。请改为导出缩略图目录。</translation>
    </message>
    <message>
        <source>The tiles in the way move along.</source>
        <translation>挡路的图块依次让开。</translation>
    </message>
    <message>
        <source>Justified</source>
        <translation>两端对齐</translation>
    </message>
    <message>
        <source>Whole pictures fill each row.</source>
        <translation>完整的图片排满每一行。</translation>
    </message>
    <message>
        <source>In cells, the fewest rows. Justified, exactly this many full rows: a collage.</source>
        <translation>单元格布局中为最少行数；两端对齐时恰好排满这么多行，即拼贴画。</translation>
    </message>
    <message>
        <source>a free cell</source>
        <translation>空单元格</translation>
    </message>
    <message>
        <source>the end of a section</source>
        <translation>分区末尾</translation>
    </message>
    <message>
        <source>%1 × %2, from %3% across and %4% down</source>
        <translation>%1 × %2，起点为横向 %3%、纵向 %4%</translation>
    </message>
    <message>
        <source>Cut at %L1%</source>
        <translation>在 %L1% 处切开</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>As the tile</source>
        <translation>与图块相同</translation>
    </message>
    <message>
        <source>As the picture</source>
        <translation>与图片相同</translation>
    </message>
    <message>
        <source>&amp;Shape:</source>
        <translation>形状(&amp;S)：</translation>
    </message>
    <message>
        <source>Arrow keys move the crop, and with Shift resize it.</source>
        <translation>方向键移动裁剪框，按住 Shift 则调整其大小。</translation>
    </message>
    <message>
        <source>Crop &amp;This One</source>
        <translation>只裁剪这一张(&amp;T)</translation>
    </message>
    <message>
        <source>Crop &amp;All %L1</source>
        <translation>裁剪全部 %L1 张(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Right page first</source>
        <translation>右页在前(&amp;R)</translation>
    </message>
    <message>
        <source>Drag the line, or use the arrow keys.</source>
        <translation>拖动分割线，或使用方向键。</translation>
    </message>
    <message>
        <source>Split &amp;This One</source>
        <translation>只拆分这一张(&amp;T)</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Split &amp;All %L1</source>
        <translation>拆分全部 %L1 张(&amp;A)</translation>
    </message>
    <message>
        <source>The last board, %1, is not there now.</source>
        <translation>上次的图板 %1 现在不在原处。</translation>
    </message>
    <message>
        <source>The file changed while it was being exported.</source>
        <translation>文件在导出期间被更改。</translation>
    </message>
    <message>
        <source>A book from several sources does not keep its %1.</source>
        <translation>由多个来源合成的书不会保留其%1。</translation>
    </message>
    <message>
        <source>This build cannot write a CBZ, because it lacks zlib.</source>
        <translation>此版本缺少 zlib，无法写入 CBZ。</translation>
    </message>
    <message>
        <source>A page with old-style JPEG compression cannot be copied</source>
        <translation>无法复制使用旧式 JPEG 压缩的页面</translation>
    </message>
    <message>
        <source>This build cannot take pages out of a TIFF, because it lacks libtiff.</source>
        <translation>此版本缺少 libtiff，无法从 TIFF 中提取页面。</translation>
    </message>
    <message>
        <source>page labels</source>
        <translation>页码标签</translation>
    </message>
    <message>
        <source>author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>right-to-left direction</source>
        <translation>从右到左的阅读方向</translation>
    </message>
    <message>
        <source>language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>output profile</source>
        <translation>输出配置文件</translation>
    </message>
    <message>
        <source>Its restrictions on printing and copying are not kept.</source>
        <translation>其打印和复制限制不会保留。</translation>
    </message>
    <message>
        <source>These pages are drawn as pictures, without selectable text, because a copy would hold content that they hide: %1</source>
        <translation>以下页面被绘制为图片，文字无法选择，因为直接复制会带上它们隐藏的内容：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) inside the copied pages could not be made smaller.</source>
        <translation>
            <numerusform>复制的页面中有 %Ln 张图片无法缩小。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sources have different passwords. The new PDF has that of %1.</source>
        <translation>各来源的密码不同。新 PDF 使用 %1 的密码。</translation>
    </message>
    <message>
        <source>Its pages have changed since they were put on the board. Take the new pages first, with F5 in the window or with &apos;swapgrid add&apos;.</source>
        <translation>其页面在加入图板后已发生变化。请先在窗口中按 F5 或运行 &apos;swapgrid add&apos; 以采用新页面。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), one for each section</source>
        <translation>
            <numerusform>%Ln 个文件，每个分区一个</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace OUT if it exists. With --update: take over another board&apos;s folder, and put unwanted copies in the trash although their originals have gone.</source>
        <translation>若 OUT 已存在则替换。与 --update 同用时：接管另一个图板的文件夹，并且即使原始文件已丢失，也将不再需要的副本移入回收站。</translation>
    </message>
    <message>
        <source>Copies: make upright sRGB JPEGs with this long side, without location. Pages, CBZ: shrink the pictures to it.</source>
        <translation>副本：生成长边为此值、方向摆正且不含位置的 sRGB JPEG。页面、CBZ：将图片缩小到此尺寸。</translation>
    </message>
    <message>
        <source>With --size, pages or a CBZ: the JPEG quality, 1 to 100 (default 90).</source>
        <translation>用于 --size、页面或 CBZ：JPEG 质量，1 到 100（默认 90）。</translation>
    </message>
    <message>
        <source>With --size: cut each copy to what its tile shows.</source>
        <translation>配合 --size：将每个副本裁成其图块所显示的部分。</translation>
    </message>
    <message>
        <source>Pages, CBZ: a file for each section, named &apos;OUT-01 Title&apos; and so on.</source>
        <translation>页面、CBZ：每个分区一个文件，命名为“OUT-01 标题”等。</translation>
    </message>
    <message>
        <source>Copies: bring an earlier export in DIR in line with the board. It repeats that export&apos;s options, unless others are given.</source>
        <translation>副本：使 DIR 中先前的导出与图板保持一致。除非另行指定，否则沿用该次导出的选项。</translation>
    </message>
    <message>
        <source>With --update: use only the options given now.</source>
        <translation>与 --update 同用：仅使用本次指定的选项。</translation>
    </message>
    <message>
        <source>Pages, CBZ: photos keep the place where they were taken.</source>
        <translation>页面、CBZ：保留照片的拍摄地点。</translation>
    </message>
    <message>
        <source>Pages, copies: copy a PDF page although it holds more than it shows.</source>
        <translation>页面、副本：即使 PDF 页面含有未显示的内容，也照样复制。</translation>
    </message>
    <message>
        <source>Pages, copies: do not lock the pages of a locked PDF.</source>
        <translation>页面、副本：不为来自加密 PDF 的页面设置密码。</translation>
    </message>
    <message>
        <source>%L1 renewed</source>
        <translation>%L1 个已更新</translation>
    </message>
    <message>
        <source>This folder holds the copies of another board.</source>
        <translation>此文件夹中存放的是另一个图板的副本。</translation>
    </message>
    <message>
        <source>These copies are no longer wanted, but their originals are gone or damaged, so they may be the last ones: %1</source>
        <translation>这些副本已不再需要，但其原始文件已丢失或损坏，因此它们可能是仅存的一份：%1</translation>
    </message>
    <message>
        <source>Move them elsewhere, or use --force to put them in the trash.</source>
        <translation>请将它们移到别处，或使用 --force 将其移入回收站。</translation>
    </message>
    <message>
        <source>Choose another folder, or use --update --force to take it over.</source>
        <translation>请选择其他文件夹，或使用 --update --force 接管它。</translation>
    </message>
    <message>
        <source>Move them elsewhere, or choose another folder.</source>
        <translation>请将它们移到别处，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>This may be the last copy, and its disk has no trash. Move or delete it yourself.</source>
        <translation>这可能是仅存的副本，而其所在磁盘没有回收站。请自行移动或删除。</translation>
    </message>
    <message>
        <source>Moved to the trash: %1</source>
        <translation>已移入回收站：%1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>已移除：%1</translation>
    </message>
    <message>
        <source>These companions are kept, because their originals have gone: %1</source>
        <translation>这些伴随文件的原始文件已丢失，因此予以保留：%1</translation>
    </message>
    <message>
        <source>An earlier export into this folder was interrupted. Update it with the whole board to finish that.</source>
        <translation>先前向此文件夹的导出曾被中断。请用整个图板更新它以完成导出。</translation>
    </message>
    <message>
        <source>Only a JPEG can be rotated or cropped as it is, so these become lossless PNGs without their metadata: %1</source>
        <translation>只有 JPEG 能直接旋转或裁剪，因此以下图片会变成不含元数据的无损 PNG：%1</translation>
    </message>
    <message>
        <source>These files are copied as they are, not cropped: %1</source>
        <translation>以下文件按原样复制，未裁剪：%1</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>The file is cut off</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>This record of renames cannot be read.</source>
        <translation>无法读取此重命名记录。</translation>
    </message>
    <message>
        <source>An earlier rename is not finished. Open the board again first.</source>
        <translation>先前的重命名尚未完成。请先重新打开图板。</translation>
    </message>
    <message>
        <source>Finished a rename that had been interrupted.</source>
        <translation>已完成先前被中断的重命名。</translation>
    </message>
    <message>
        <source>An interrupted rename cannot be finished. %1</source>
        <translation>无法完成被中断的重命名。%1</translation>
    </message>
    <message>
        <source>A document has one name for all its pages, and keeps it: %1</source>
        <translation>文档的所有页面共用一个文件名，因此保持不变：%1</translation>
    </message>
    <message>
        <source>These files are missing: %1</source>
        <translation>缺少以下文件：%1</translation>
    </message>
    <message>
        <source>The board has no files to rename.</source>
        <translation>图板中没有可重命名的文件。</translation>
    </message>
    <message>
        <source>This board has no rename to undo.</source>
        <translation>此图板没有可撤销的重命名。</translation>
    </message>
    <message>
        <source>The last page is page %1.</source>
        <translation>最后一页是第 %1 页。</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>无法启动打印机。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln exported copy(s)</source>
        <translation>
            <numerusform>%Ln 个导出的副本</numerusform>
        </translation>
    </message>
    <message>
        <source>This copy of SwapGrid was built without libvips, so it cannot find borders.</source>
        <translation>此 SwapGrid 在构建时没有 libvips，因此无法查找边框。</translation>
    </message>
    <message>
        <source>Pages cannot be split in the cell layout.</source>
        <translation>单元格布局中无法拆分页面。</translation>
    </message>
    <message>
        <source>No decoder for this kind of %1 (%2). Save it again in another program</source>
        <translation>没有这种 %1 的解码器（%2）。请用其他程序重新保存</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>No decoder for %1 (%2). Install %3</source>
        <translation>没有 %1 的解码器（%2）。请安装 %3</translation>
    </message>
    <message>
        <source>Needs libheif 1.18 or later, as photos from iOS 18 do; %1 says: %2</source>
        <translation>需要 libheif 1.18 或更高版本（iOS 18 的照片即是如此）；%1 报告：%2</translation>
    </message>
    <message>
        <source>Qt reads only uncompressed TGA 2.0</source>
        <translation>Qt 只能读取未压缩的 TGA 2.0</translation>
    </message>
    <message>
        <source>Qt lacks its compression</source>
        <translation>Qt 不支持它的压缩方式</translation>
    </message>
    <message>
        <source>Its metadata has no room for an orientation</source>
        <translation>其元数据已无空间写入方向</translation>
    </message>
    <message>
        <source>These columns are not used: %1</source>
        <translation>未使用这些列：%1</translation>
    </message>
    <message>
        <source>Cropped pictures and pages are saved whole. Whoever gets the folder can see what was cropped away.</source>
        <translation>裁剪过的图片和页面会完整保存。收到该文件夹的人可以看到被裁掉的部分。</translation>
    </message>
    <message>
        <source>These copies of other tiles keep numbers that are now used twice, until the whole board is updated: %1</source>
        <translation>其他图块的这些副本仍保留原编号，在更新整个图板之前编号会重复：%1</translation>
    </message>
    <message>
        <source>Install SwapGrid again. Its plugin %1 cannot be loaded: %2</source>
        <translation>请重新安装 SwapGrid。无法加载其插件 %1：%2</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>A day’s journey</source>
        <translation>一日之旅</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>晨曦</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港湾</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Across the bay</source>
        <translation>横渡海湾</translation>
    </message>
    <message>
        <source>Ashore by nine</source>
        <translation>九点前上岸</translation>
    </message>
    <message>
        <source>Hill village</source>
        <translation>山村</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Up and away</source>
        <translation>乘风而起</translation>
    </message>
    <message>
        <source>Lunch is always at noon</source>
        <translation>午餐总在正午</translation>
    </message>
    <message>
        <source>Poppies</source>
        <translation>虞美人</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>Into the woods</source>
        <translation>走进森林</translation>
    </message>
    <message>
        <source>The clearing</source>
        <translation>林间空地</translation>
    </message>
    <message>
        <source>Mountain lake</source>
        <translation>高山湖泊</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Catch the last train up</source>
        <translation>赶上末班登山列车</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>高架桥</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>山顶</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>营地</translation>
    </message>
    <message>
        <source>Moonrise</source>
        <translation>月出</translation>
    </message>
    <message>
        <source>Stay up late</source>
        <translation>今夜晚点睡</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>北极光</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>星夜</translation>
    </message>
</context>
<context>
    <name>swapgrid::BoardFiles</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Boards, pictures and lists (%1)</source>
        <translation>图板、图片和列表 (%1)</translation>
    </message>
    <message>
        <source>Boards (*.swapgrid)</source>
        <translation>图板 (*.swapgrid)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Opening the board…</source>
        <translation>正在打开图板…</translation>
    </message>
    <message>
        <source>The board was not opened.</source>
        <translation>未能打开图板。</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened. Replacing it loses those changes.</source>
        <translation>磁盘上的“%1”在打开后已被修改。替换它会丢失这些修改。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving the board…</source>
        <translation>正在保存图板…</translation>
    </message>
    <message>
        <source>The board was not saved. Any earlier file is as it was.</source>
        <translation>未能保存图板。原有文件（如有）保持不变。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>swapgrid::BoardFolderDialog</name>
    <message>
        <source>Save with Pictures</source>
        <translation>连同图片保存</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Makes a folder with the board and a copy of each of its pictures, ready to send to someone. The open board stays as it is.</source>
        <translation>将图板及其图片复制到一个文件夹，便于发给他人。当前图板保持不变。</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>文件夹(&amp;F)：</translation>
    </message>
</context>
<context>
    <name>swapgrid::BoardView</name>
    <message>
        <source>Board</source>
        <translation>图板</translation>
    </message>
    <message>
        <source>Arrow keys choose a tile, and Space lifts it.</source>
        <translation>用方向键选择图块，按空格键拿起。</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Tile(s)</source>
        <translation>
            <numerusform>移动 %Ln 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>You can also paste pictures, lines of text or colour codes.</source>
        <translation>也可以粘贴图片、多行文本或颜色代码。</translation>
    </message>
    <message>
        <source>Drop pictures or folders here</source>
        <translation>将图片或文件夹拖放到这里</translation>
    </message>
    <message>
        <source>Fold Section</source>
        <translation>折叠分区</translation>
    </message>
    <message>
        <source>Unfold Section</source>
        <translation>展开分区</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Drop PDFs or scans here</source>
        <translation>将 PDF 或扫描件拖到此处</translation>
    </message>
    <message>
        <source>For two-sided sheets, use Tiles → Add More → Fronts and Backs.</source>
        <translation>双面纸张请使用“图块 → 更多添加方式 → 正面和背面”。</translation>
    </message>
    <message>
        <source>Drop pictures or paste names here</source>
        <translation>将图片拖到此处，或粘贴名称</translation>
    </message>
    <message>
        <source>Then drag each to its tier, or press 1 to 5.</source>
        <translation>然后把每一项拖到所属等级，或按 1 至 5。</translation>
    </message>
    <message>
        <source>Drop your frames here</source>
        <translation>将画面拖到此处</translation>
    </message>
    <message>
        <source>Ctrl+T adds a blank frame, and F2 writes its note.</source>
        <translation>Ctrl+T 添加空白画面，F2 填写备注。</translation>
    </message>
    <message>
        <source>Paste names or a table, or drop covers here</source>
        <translation>在此粘贴名称或表格，或拖入封面</translation>
    </message>
    <message>
        <source>Cells from a spreadsheet keep their shape. Drag an edge to resize a tile.</source>
        <translation>电子表格的单元格会保持原有形状。拖动边缘可调整图块大小。</translation>
    </message>
    <message>
        <source>Drop your photos here</source>
        <translation>把照片拖放到这里</translation>
    </message>
    <message>
        <source>Choose the number of rows in the panel, swap them about, and print.</source>
        <translation>在面板中选择行数，交换照片的位置，然后打印。</translation>
    </message>
</context>
<context>
    <name>swapgrid::BookDialog</name>
    <message>
        <source>Export Pages</source>
        <translation>导出页面</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>CBZ comic book</source>
        <translation>CBZ 漫画书</translation>
    </message>
    <message>
        <source>Each picture&apos;s own</source>
        <translation>各图片自身的大小</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Tiles:</source>
        <translation>图块(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Page size:</source>
        <translation>页面大小(&amp;P)：</translation>
    </message>
    <message>
        <source>These cannot be read, and are left out: %1</source>
        <translation>这些文件无法读取，已略去：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln section(s) as bookmarks</source>
        <translation>
            <numerusform>%Ln 个分区作为书签</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 missing and left out</source>
        <translation>%L1 张已丢失，将跳过</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文件</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>电子邮件</translation>
    </message>
    <message>
        <source>Comic books (*.cbz)</source>
        <translation>漫画书 (*.cbz)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Quality:</source>
        <translation>质量(&amp;Q)：</translation>
    </message>
    <message>
        <source>A file for each &amp;section</source>
        <translation>每个分区一个文件(&amp;S)</translation>
    </message>
    <message>
        <source>Keep photos&apos; &amp;locations</source>
        <translation>保留照片的位置信息(&amp;L)</translation>
    </message>
    <message>
        <source>Keep the pass&amp;word</source>
        <translation>保留密码(&amp;W)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures become JPEGs of at most %L1 pixels a side, wherever that makes them smaller.</source>
        <translation>只要能变小，图片就会转为边长不超过 %L1 像素的 JPEG。</translation>
    </message>
    <message>
        <source>Nothing is recompressed: JPEGs keep their picture data, other pictures their pixels, and PDF pages their text.</source>
        <translation>不会重新压缩：JPEG 保留其图像数据，其他图片保留其像素，PDF 页面保留其文字。</translation>
    </message>
    <message>
        <source>Pictures are not recompressed. Rotated pictures, PDF pages and formats that comic readers lack become PNGs.</source>
        <translation>图片不会重新压缩。旋转过的图片、PDF 页面以及漫画阅读器不支持的格式将转为 PNG。</translation>
    </message>
    <message>
        <source>%1 (about %2)</source>
        <translation>%1（约 %2）</translation>
    </message>
    <message>
        <source>Keep &amp;hidden PDF content</source>
        <translation>保留 PDF 的隐藏内容(&amp;H)</translation>
    </message>
    <message>
        <source>Pages keep their text, but anyone can uncover their hidden layers and what is cropped away.</source>
        <translation>页面会保留文字，但任何人都能让隐藏的图层和裁掉的部分重新显示。</translation>
    </message>
</context>
<context>
    <name>swapgrid::ClocksDialog</name>
    <message>
        <source>&amp;Sort the board by capture time</source>
        <translation>按拍摄时间排序图板(&amp;S)</translation>
    </message>
    <message>
        <source>Camera Clocks</source>
        <translation>相机时钟</translation>
    </message>
    <message>
        <source>Add hours:minutes:seconds</source>
        <translation>加上 时:分:秒</translation>
    </message>
    <message>
        <source>Time to add to %1</source>
        <translation>要为 %1 加上的时间</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s)</source>
        <translation>
            <numerusform>%Ln 张图片</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::ComparisonBox</name>
    <message>
        <source>Save Trace…</source>
        <translation>保存轨迹…</translation>
    </message>
    <message>
        <source>The last drag under every strategy and guard</source>
        <translation>上次拖动在每种策略和防抖方式下的结果</translation>
    </message>
    <message>
        <source>Save the last drag as a trace</source>
        <translation>将上次拖动保存为轨迹</translation>
    </message>
    <message>
        <source>Your last drag under each strategy and guard. Bold is how it began.</source>
        <translation>上次拖动在各种策略和防抖方式下的结果。粗体为拖动开始时的设置。</translation>
    </message>
    <message>
        <source>Drag a tile to see where each strategy and guard would have put it.</source>
        <translation>拖动一个图块，看看各种策略和防抖方式会把它放到哪里。</translation>
    </message>
    <message>
        <source>Save Trace</source>
        <translation>保存轨迹</translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation>轨迹 (*.json)</translation>
    </message>
    <message>
        <source>Saving the trace…</source>
        <translation>正在保存轨迹…</translation>
    </message>
    <message>
        <source>The trace was not saved.</source>
        <translation>未能保存轨迹。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>swapgrid::ContactSheetDialog</name>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>New page for each &amp;section</source>
        <translation>每个分区另起一页(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>纸张(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Fit on one page</source>
        <translation>缩放到一页(&amp;F)</translation>
    </message>
    <message>
        <source>Page &amp;numbers</source>
        <translation>显示页码(&amp;N)</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s), with tiles of %1 × %2 mm</source>
        <translation>
            <numerusform>%Ln 页，图块为 %1 × %2 毫米</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>swapgrid::CopiesDialog</name>
    <message>
        <source>Export Numbered Copies</source>
        <translation>导出编号副本</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Update the earlier export in this folder</source>
        <translation>更新此文件夹中先前的导出(&amp;U)</translation>
    </message>
    <message>
        <source>A folder for each &amp;section</source>
        <translation>每个分区一个文件夹(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Tiles:</source>
        <translation>图块(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Make:</source>
        <translation>生成(&amp;M)：</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Copies of the originals</source>
        <translation>原文件的副本</translation>
    </message>
    <message>
        <source>Resized JPEGs, without location</source>
        <translation>缩小的 JPEG，不含位置信息</translation>
    </message>
    <message>
        <source>Long side</source>
        <translation>长边</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Up&amp;date</source>
        <translation>更新(&amp;D)</translation>
    </message>
    <message>
        <source>This folder holds an earlier export. Update it, or choose another.</source>
        <translation>此文件夹中有先前的导出。请更新它，或另选文件夹。</translation>
    </message>
    <message>
        <source>Other files in this folder have these names. Choose another folder.</source>
        <translation>此文件夹中已有其他文件使用这些名称。请另选文件夹。</translation>
    </message>
    <message>
        <source>This folder holds these pictures in another order. Choose another.</source>
        <translation>此文件夹中已有这些图片，但顺序不同。请另选文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s)</source>
        <translation>
            <numerusform>%Ln 张图片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln companion file(s)</source>
        <translation>
            <numerusform>%Ln 个附属文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut each to what its tile sho&amp;ws</source>
        <translation>裁成图块所显示的部分(&amp;W)</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请另选一个。</translation>
    </message>
    <message>
        <source>%L1 missing</source>
        <translation>缺少 %L1 个</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>移入回收站(&amp;T)</translation>
    </message>
</context>
<context>
    <name>swapgrid::CopiesTable</name>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文件</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Will be removed</source>
        <translation>将被移除</translation>
    </message>
    <message>
        <source>Name taken</source>
        <translation>名称已被占用</translation>
    </message>
    <message>
        <source>There already as %1</source>
        <translation>已存在，名为 %1</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Edited since, and kept</source>
        <translation>之后被编辑过，予以保留</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Names of the copies</source>
        <translation>副本的名称</translation>
    </message>
    <message>
        <source>May be the last copy</source>
        <translation>可能是仅存的副本</translation>
    </message>
    <message>
        <source>Copy kept: %1</source>
        <translation>保留副本：%1</translation>
    </message>
    <message>
        <source>Will be renewed</source>
        <translation>将更新</translation>
    </message>
    <message>
        <source>&amp;Names:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>{n} is the number, {name} the original&apos;s name, {title} the tile&apos;s title and {section} its section&apos;s.</source>
        <translation>{n} 是编号，{name} 是原文件名，{title} 是图块的标题，{section} 是所在分区的标题。</translation>
    </message>
</context>
<context>
    <name>swapgrid::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Board title</source>
        <translation>图板标题</translation>
    </message>
</context>
<context>
    <name>swapgrid::DocumentWatch</name>
    <message>
        <source>The pages of “%1” have changed, so tiles may show the wrong ones.</source>
        <translation>“%1”的页面已发生变化，图块显示的页面可能有误。</translation>
    </message>
    <message>
        <source>Take the New Pages</source>
        <translation>采用新页面</translation>
    </message>
    <message>
        <source>Reading files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>未添加任何内容。</translation>
    </message>
    <message>
        <source>Take New Pages</source>
        <translation>采用新页面</translation>
    </message>
</context>
<context>
    <name>swapgrid::ExportDialog</name>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Looking at the pictures…</source>
        <translation>正在检查图片…</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>整个图板</translation>
    </message>
    <message>
        <source>Selection (%L1)</source>
        <translation>所选内容（%L1）</translation>
    </message>
    <message>
        <source>Section “%1”</source>
        <translation>分区“%1”</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>To suit each page</source>
        <translation>适应每一页</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source>&amp;Orientation:</source>
        <translation>方向(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Margins:</source>
        <translation>页边距(&amp;M)：</translation>
    </message>
</context>
<context>
    <name>swapgrid::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>swapgrid::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Title, note or file name</source>
        <translation>标题、备注或文件名</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Unfold Section</source>
        <translation>展开分区</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 个匹配项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::FolderField</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>请选择一个文件夹。</translation>
    </message>
    <message>
        <source>A file has this name. Choose a folder.</source>
        <translation>已有同名文件。请选择一个文件夹。</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>swapgrid::FrameTool</name>
    <message>
        <source>Drag a picture inside its tile, or move it with the arrow keys. Page Up and Page Down choose another.</source>
        <translation>在图块内拖动图片，或用方向键移动。按 Page Up 和 Page Down 选择其他图片。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>取景</translation>
    </message>
    <message>
        <source>Centred on %L1% across and %L2% down.</source>
        <translation>中心位于横向 %L1%、纵向 %L2% 处。</translation>
    </message>
</context>
<context>
    <name>swapgrid::GameView</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Click or press Space to go on</source>
        <translation>单击或按空格键继续</translation>
    </message>
</context>
<context>
    <name>swapgrid::GameWindow</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>P</source>
        <comment>pause</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>R</source>
        <comment>restart</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>显示碰撞</translation>
    </message>
    <message>
        <source>C</source>
        <comment>collisions</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弹性碰撞</translation>
    </message>
    <message>
        <source>E</source>
        <comment>elastic</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>简单碰撞</translation>
    </message>
    <message>
        <source>S</source>
        <comment>simple</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>How many balls (+ and −)</source>
        <translation>小球数量（+ 和 −）</translation>
    </message>
    <message>
        <source>&amp;Balls:</source>
        <translation>球数(&amp;B)：</translation>
    </message>
    <message>
        <source>More Balls</source>
        <translation>增加小球</translation>
    </message>
    <message>
        <source>Fewer Balls</source>
        <translation>减少小球</translation>
    </message>
</context>
<context>
    <name>swapgrid::ImportOffers</name>
    <message>
        <source>Passed over %1.</source>
        <translation>已略过 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %1 and %Ln other document(s).</source>
        <translation>
            <numerusform>已略过 %1 及另外 %Ln 个文档。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the Pages</source>
        <translation>添加页面</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln subfolder(s).</source>
        <translation>
            <numerusform>已略过 %Ln 个子文件夹。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Subfolders</source>
        <translation>添加子文件夹</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln picture(s) that you removed earlier.</source>
        <translation>
            <numerusform>已跳过您先前移除的 %Ln 张图片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Names repeat across folders; sorting by folder keeps each together.</source>
        <translation>不同文件夹中有重名文件；按文件夹排序可让各文件夹保持完整。</translation>
    </message>
    <message>
        <source>Join Sections</source>
        <translation>合并分区</translation>
    </message>
    <message>
        <source>Each folder is a section, and is sorted by itself.</source>
        <translation>每个文件夹是一个分区，各自排序。</translation>
    </message>
    <message>
        <source>Join into One Sequence</source>
        <translation>合并为一个序列</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new picture(s) in the board&apos;s folders.</source>
        <translation>
            <numerusform>图板的文件夹中有 %Ln 张新图片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>“%1” is locked.</source>
        <translation>“%1”已加密。</translation>
    </message>
    <message>
        <source>Enter Password…</source>
        <translation>输入密码…</translation>
    </message>
</context>
<context>
    <name>swapgrid::InPlaceEditor</name>
    <message>
        <source>Text of the tile</source>
        <translation>图块的文字</translation>
    </message>
</context>
<context>
    <name>swapgrid::InterleaveDialog</name>
    <message>
        <source>The backs were scanned in &amp;reverse order</source>
        <translation>背面是倒序扫描的(&amp;R)</translation>
    </message>
    <message>
        <source>The backs are &amp;upside down</source>
        <translation>背面上下颠倒(&amp;U)</translation>
    </message>
    <message>
        <source>Add Fronts and Backs</source>
        <translation>添加正面和背面</translation>
    </message>
    <message>
        <source>&amp;Fronts:</source>
        <translation>正面(&amp;F)：</translation>
    </message>
    <message>
        <source>Fronts</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>&amp;Backs:</source>
        <translation>背面(&amp;B)：</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>A folder of scans, or a document</source>
        <translation>扫描件文件夹或文档</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Document…</source>
        <translation>文档…</translation>
    </message>
    <message>
        <source>Documents (*.pdf *.tif *.tiff *.cbz)</source>
        <translation>文档 (*.pdf *.tif *.tiff *.cbz)</translation>
    </message>
</context>
<context>
    <name>swapgrid::ListDialog</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>附属文件</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>The list has a &amp;header</source>
        <translation>列表带有表头(&amp;H)</translation>
    </message>
    <message>
        <source>Check “%1”</source>
        <translation>检查“%1”</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>开头几行</translation>
    </message>
    <message>
        <source>Reading files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Use of column %1</source>
        <translation>第 %1 列的用途</translation>
    </message>
    <message>
        <source>Title, picture or colour</source>
        <translation>标题、图片或颜色</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>焦点</translation>
    </message>
    <message>
        <source>Check the Pasted Cells</source>
        <translation>检查粘贴的单元格</translation>
    </message>
    <message>
        <source>A tile for each row</source>
        <translation>每行一个图块</translation>
    </message>
    <message>
        <source>A tile for each cell</source>
        <translation>每个单元格一个图块</translation>
    </message>
    <message>
        <source>What makes a tile</source>
        <translation>图块的来源</translation>
    </message>
</context>
<context>
    <name>swapgrid::MainWindow</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>No recovery copy could be kept. %1</source>
        <translation>无法保存用于恢复的副本。%1</translation>
    </message>
</context>
<context>
    <name>swapgrid::OfferBar</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>swapgrid::PagesPreview</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>swapgrid::PictureDetails</name>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <translation>yyyy年M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 毫米</translation>
    </message>
    <message>
        <source>Page %L1</source>
        <translation>第 %L1 页</translation>
    </message>
</context>
<context>
    <name>swapgrid::PictureDialog</name>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>PNG (exact)</source>
        <translation>PNG（无损）</translation>
    </message>
    <message>
        <source>JPEG (smaller file)</source>
        <translation>JPEG（文件较小）</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>与屏幕一致</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>比例(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>背景(&amp;B)：</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %L3 megapixels</source>
        <translation>%1 × %2 像素（%L3 百万像素）</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>JPEG pictures (*.jpg *.jpeg)</source>
        <translation>JPEG 图片 (*.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
</context>
<context>
    <name>swapgrid::PictureViewer</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Zoom to 100%</source>
        <translation>缩放到 100%</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>No tiles are left to show.</source>
        <translation>没有可显示的图块了。</translation>
    </message>
    <message>
        <source>Zoom %L1%</source>
        <translation>缩放 %L1%</translation>
    </message>
</context>
<context>
    <name>swapgrid::RenameDialog</name>
    <message>
        <source>&amp;Put back the names from before the last rename</source>
        <translation>恢复上一次重命名之前的文件名(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Rename Originals</source>
        <translation>重命名原始文件</translation>
    </message>
    <message>
        <source>New names</source>
        <translation>新文件名</translation>
    </message>
    <message>
        <source>The files have these names already.</source>
        <translation>文件已是这些名称。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will be renamed, and the board saved.</source>
        <translation>
            <numerusform>将重命名 %Ln 个文件并保存图板。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>swapgrid::SettingsPanel</name>
    <message>
        <source>Show collisions while dragging</source>
        <translation>拖动时显示碰撞检测</translation>
    </message>
    <message>
        <source>Which slot is hit</source>
        <translation>命中哪个格位</translation>
    </message>
    <message>
        <source>How tiles make room</source>
        <translation>图块如何让位</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Feel of the drag</source>
        <translation>拖动手感</translation>
    </message>
    <message>
        <source>Compare last drag</source>
        <translation>比较上次拖动</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>%1 lands it as tile %2.</source>
        <translation>%1：落为第 %2 个图块。</translation>
    </message>
    <message>
        <source>Drop a tile to see where each strategy would have put it.</source>
        <translation>放下一个图块，即可看到各策略会把它放在哪里。</translation>
    </message>
    <message>
        <source>Sizes, numbers and title</source>
        <translation>尺寸、编号和标题</translation>
    </message>
    <message>
        <source>Every strategy and guard</source>
        <translation>所有策略与防抖方式</translation>
    </message>
</context>
<context>
    <name>swapgrid::SheetDialog</name>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Square co&amp;rners</source>
        <translation>直角(&amp;R)</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>Co&amp;lumns:</source>
        <translation>列数(&amp;L)：</translation>
    </message>
    <message>
        <source>N&amp;umbered list of titles</source>
        <translation>带编号的标题列表(&amp;U)</translation>
    </message>
    <message>
        <source>T&amp;iles:</source>
        <translation>图块(&amp;I)：</translation>
    </message>
</context>
<context>
    <name>swapgrid::StatusLine</name>
    <message>
        <source>Recovery copy: %1%</source>
        <translation>恢复副本：%1%</translation>
    </message>
    <message>
        <source>Hold Shift to insert instead. Escape cancels.</source>
        <translation>按住 Shift 改为插入，按 Esc 取消。</translation>
    </message>
    <message>
        <source>Hold Shift to swap instead. Escape cancels.</source>
        <translation>按住 Shift 改为交换，按 Esc 取消。</translation>
    </message>
    <message>
        <source>Add pictures or cards to begin.</source>
        <translation>请先添加图片或卡片。</translation>
    </message>
    <message>
        <source>A pinned tile keeps its place. Unpin it to move it.</source>
        <translation>固定的图块会留在原位，取消固定后才能移动。</translation>
    </message>
    <message>
        <source>Some pictures cannot be shown. If they have moved, use File → Find Missing Pictures.</source>
        <translation>有些图片无法显示。如果它们已被移动，请使用“文件 → 查找丢失的图片”。</translation>
    </message>
    <message>
        <source>Drag a tile to move it, or drop your own pictures here.</source>
        <translation>拖动图块即可移动，也可以把自己的图片拖放到这里。</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>已选 %L1 个</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>Press 1 to %L1 to move the selection to that section.</source>
        <translation>按 1 至 %L1 可将所选图块移到对应分区。</translation>
    </message>
    <message>
        <source>Drag a selected tile to move the selection.</source>
        <translation>拖动选中的图块即可移动所选内容。</translation>
    </message>
    <message>
        <source>Drag a handle to resize the tile. F2 edits its title and note.</source>
        <translation>拖动控制柄可调整图块大小。按 F2 编辑标题和备注。</translation>
    </message>
</context>
<context>
    <name>swapgrid::SwatchDialog</name>
    <message>
        <source>None, or #rrggbb, or a name such as teal</source>
        <translation>留空，或填写 #rrggbb、teal 之类的英文颜色名</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>That is not a known colour.</source>
        <translation>无法识别这种颜色。</translation>
    </message>
</context>
<context>
    <name>swapgrid::TextField</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>swapgrid::TileBox</name>
    <message>
        <source>Ctrl with an arrow key moves an item to the next box.</source>
        <translation>按 Ctrl 加方向键可将项目移到相邻的容器。</translation>
    </message>
</context>
<context>
    <name>swapgrid::TileGridView</name>
    <message>
        <source>Empty slot</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Untitled tile</source>
        <translation>无标题的图块</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>第 %1 列，第 %2 行</translation>
    </message>
    <message>
        <source>position %1 of %2</source>
        <translation>第 %1 位，共 %2 位</translation>
    </message>
    <message>
        <source>position %1 of %2 in %3</source>
        <translation>%3 中的第 %1 位，共 %2 位</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>%1 by %2 cells</source>
        <translation>宽 %1 格，高 %2 格</translation>
    </message>
    <message>
        <source>Lifted %1 from %2. Arrow keys move, Space drops, Escape cancels.</source>
        <translation>已从%2拿起 %1。按方向键移动，按空格键放下，按 Esc 取消。</translation>
    </message>
    <message>
        <source>Moved to %1.</source>
        <translation>已移到%1。</translation>
    </message>
    <message>
        <source>Dropped at %1.</source>
        <translation>已放在%1。</translation>
    </message>
    <message>
        <source>Cancelled. Back at %1.</source>
        <translation>已取消，回到%1。</translation>
    </message>
    <message>
        <source>Resized to %1 by %2 cells.</source>
        <translation>已调整为宽 %1 格，高 %2 格。</translation>
    </message>
    <message>
        <source>The size is unchanged.</source>
        <translation>大小保持不变。</translation>
    </message>
    <message>
        <source>This move is not possible here.</source>
        <translation>无法这样移动。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln 个图块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hidden</source>
        <translation>
            <numerusform>已隐藏 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>section, tile count %Ln</source>
        <translation>
            <numerusform>含 %Ln 个图块的分区</numerusform>
        </translation>
    </message>
    <message>
        <source>This tile cannot be moved.</source>
        <translation>此图块无法移动。</translation>
    </message>
    <message>
        <source>This tile is pinned, so it keeps its place.</source>
        <translation>此图块已固定，会留在原位。</translation>
    </message>
    <message>
        <source>These tiles are sorted, so they cannot be moved.</source>
        <translation>这些图块已排序，因此无法移动。</translation>
    </message>
</context>
<context>
    <name>swapgrid::TileInserter</name>
    <message>
        <source>Add Pictures, Documents or Lists</source>
        <translation>添加图片、文档或列表</translation>
    </message>
    <message>
        <source>Pictures, documents and lists (%1)</source>
        <translation>图片、文档和列表 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>正在粘贴…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>There are no files, pictures or text to add.</source>
        <translation>没有可添加的文件、图片或文本。</translation>
    </message>
    <message>
        <source>Reading files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>未添加任何内容。</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>The picture was not added.</source>
        <translation>未能添加图片。</translation>
    </message>
</context>
<context>
    <name>swapgrid::TilePlacer</name>
    <message>
        <source>Nothing was added.</source>
        <translation>未添加任何内容。</translation>
    </message>
    <message>
        <source>The headings were left out: a board of cells has no sections.</source>
        <translation>已略去分区标题，因为单元格布局没有分区。</translation>
    </message>
    <message>
        <source>Switch to Flow</source>
        <translation>切换到流式布局</translation>
    </message>
    <message>
        <source>The layout was not changed.</source>
        <translation>布局未改变。</translation>
    </message>
</context>
<context>
    <name>swapgrid::TileTextForm</name>
    <message>
        <source>&amp;Keep Only the Start</source>
        <translation>只保留开头(&amp;K)</translation>
    </message>
    <message>
        <source>A title or a note can have up to %L1 characters.</source>
        <translation>标题或备注最多可有 %L1 个字符。</translation>
    </message>
    <message>
        <source>Rename Section</source>
        <translation>重命名分区</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>编辑文字</translation>
    </message>
    <message>
        <source>Choose a tile to write its title and note.</source>
        <translation>选择一个图块，即可填写标题和备注。</translation>
    </message>
    <message>
        <source>This text has more than %L1 characters, which is too long to edit.</source>
        <translation>这段文字超过 %L1 个字符，太长而无法编辑。</translation>
    </message>
    <message>
        <source>Tab: next section</source>
        <translation>Tab：下一个分区</translation>
    </message>
    <message>
        <source>↓ note · Tab: next tile</source>
        <translation>↓ 备注 · Tab：下一个图块</translation>
    </message>
</context>
<context>
    <name>swapgrid::TileTextTools</name>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>&amp;Notes Panel</source>
        <translation>备注面板(&amp;N)</translation>
    </message>
    <message>
        <source>Shift+F2</source>
        <translation>Shift+F2</translation>
    </message>
</context>
<context>
    <name>swapgrid::TileTransfer</name>
    <message>
        <source>Drop Tiles</source>
        <translation>放入图块</translation>
    </message>
    <message>
        <source>Move to Another Window</source>
        <translation>移到另一个窗口</translation>
    </message>
</context>
</TS>
