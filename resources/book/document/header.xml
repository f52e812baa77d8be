<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:hdr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
 <!-- The fields give the first and the last headword of the page. -->
 <w:p>
  <w:pPr><w:pStyle w:val="Header"/></w:pPr>
  <w:fldSimple w:instr="STYLEREF Headword"><w:r><w:t/></w:r></w:fldSimple>
  <w:r><w:tab/><w:t>$title</w:t><w:tab/></w:r>
  <w:fldSimple w:instr="STYLEREF Headword \l"><w:r><w:t/></w:r></w:fldSimple>
 </w:p>
</w:hdr>
