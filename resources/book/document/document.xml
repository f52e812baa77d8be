<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<w:body>
<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>$title</w:t></w:r></w:p>
<w:p>
 <w:pPr>
  <w:pStyle w:val="Subtitle"/>
  <w:sectPr>
   <w:pgSz w:w="11906" w:h="16838"/>
   <w:pgMar w:top="1418" w:right="1247" w:bottom="1304" w:left="1247" w:header="737" w:footer="624" w:gutter="0"/>
  </w:sectPr>
 </w:pPr>
 <w:r><w:t>$subtitle</w:t></w:r>
</w:p>
$entries<w:sectPr>
 <w:headerReference w:type="default" r:id="header"/>
 <w:footerReference w:type="default" r:id="footer"/>
 <w:pgSz w:w="11906" w:h="16838"/>
 <w:pgMar w:top="1418" w:right="1247" w:bottom="1304" w:left="1247" w:header="737" w:footer="624" w:gutter="0"/>
 <w:pgNumType w:start="1"/>
 <w:cols w:num="2" w:sep="1" w:space="510"/>$bidi
</w:sectPr>
</w:body>
</w:document>
