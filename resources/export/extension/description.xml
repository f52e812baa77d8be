<description xmlns="http://openoffice.org/extensions/description/2006">
 <identifier value="{identifier}"/>
 <version value="1.0"/>
 <display-name><name lang="en">{title} (thesaurus)</name></display-name>
</description>
