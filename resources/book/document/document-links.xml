<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
 <Relationship Id="styles" Target="styles.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles"/>
 <Relationship Id="settings" Target="settings.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/settings"/>
 <Relationship Id="header" Target="header.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/header"/>
 <Relationship Id="footer" Target="footer.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/footer"/>
</Relationships>
