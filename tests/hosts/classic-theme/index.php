<!doctype html>
<html <?php language_attributes(); ?>>
<head><meta charset="utf-8"><title>A blog</title><?php wp_head(); ?></head>
<body>
<?php
while ( have_posts() ) {
	the_post();
	echo '<div class="entry-content">';
	the_content();
	echo '</div>';
}
wp_footer();
?>
</body>
</html>
